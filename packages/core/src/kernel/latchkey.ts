import type { Namespace } from '../base/caip.ts'
import type { Network } from '../contracts/network.ts'
import type { ConnectRequest } from './connection/connect.ts'
import type { WalletActions } from './connection/wallet-actions.ts'
import type { LogEntry } from './feedback/logger.ts'
import type { PublicView } from './modal/views.ts'
import type { SwitchNetworkParams } from './networks/switch-network.ts'
import type { Account, EvmAccount, LatchkeyState } from './state.ts'
import type { Theme } from './theme.ts'

/** Where the modal opens. */
export interface OpenParams {
  /** Default, also for a view that `features` switches off: Account when connected, else Connect. */
  view?: PublicView | undefined
  /** Shows that namespace's account, or only its wallets. */
  namespace?: Namespace | undefined
}

/** The client that `createLatchkey` gives. */
export interface Latchkey extends WalletActions {
  readonly networks: readonly Network[]
  open(params?: OpenParams): void
  close(): void
  /** A second call for the same wallet joins the first. */
  connect(params: ConnectRequest): Promise<Account>
  /** Default: the active namespace. Others stay connected. */
  disconnect(params?: { namespace?: Namespace | undefined }): Promise<void>
  /** Also makes the network's namespace the active one. */
  switchNetwork(params: SwitchNetworkParams): Promise<void>
  /** Picks another of the accounts that the wallet shared. */
  switchAccount(params: { address: string; namespace?: Namespace | undefined }): void
  /** Default: the active namespace's. */
  getAccount(namespace: 'eip155'): EvmAccount
  getAccount(namespace?: Namespace): Account
  getNetwork(namespace?: Namespace): Network
  /** `variables` replaces the earlier set. */
  setTheme(theme: Partial<Theme>): void
  /** Resolves once the translation has loaded. */
  setLocale(params: { locale: string }): Promise<void>
  /** Recent log lines at every level, for a bug report. They hold no secret. */
  getLogs(): LogEntry[]
  /** A frozen snapshot, the same object until something changes. */
  getState(): LatchkeyState
  subscribe(listener: (state: LatchkeyState) => void): () => void
  /** Removes every listener and timer. What is stored stays, so the next visit reconnects. */
  destroy(): void
}
