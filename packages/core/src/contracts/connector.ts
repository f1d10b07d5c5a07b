import type { CaipNetworkId, Namespace } from '../base/caip.ts'
import type { ChainAdapter } from './adapter.ts'
import type { AuthCapability } from './auth.ts'
import type { WalletAccount } from './connection.ts'
import type { Network } from './network.ts'
import type { Pairing } from './pairing.ts'
import type { Providers } from './providers.ts'
import type { OneStepSignIn } from './sign-in.ts'

/** How a wallet is reached. `ANNOUNCED` and `INJECTED` ones are installed in the browser. */
export type ConnectorType =
  'INJECTED' | 'ANNOUNCED' | 'EXTERNAL' | 'WALLET_CONNECT' | 'AUTH' | 'MULTI_CHAIN'

/** How a connector shows in the wallet list. It is plain data. */
export interface ConnectorInfo {
  /** Unique within a namespace, and stable between visits: it is what gets remembered. */
  readonly id: string
  readonly name: string
  readonly type: ConnectorType
  readonly namespaces: readonly Namespace[]
  readonly imageUrl?: string | undefined
  readonly imageId?: string | undefined
  /** The wallet's id in the directory. */
  readonly explorerId?: string | undefined
  readonly rdns?: string | undefined
}

/** What core passes when it asks a connector or an adapter to connect. */
export interface ConnectParams {
  namespace: Namespace
  network: Network
  /** Restore an earlier connection. Never prompt, pair or open anything. */
  silent: boolean
  signal: AbortSignal
  /** Call when the wallet is still showing an earlier request, and you now wait for that one. */
  onPending?: (() => void) | undefined
}

/**
 * A way to reach a wallet. It owns the link (a pairing, a login, an injected object) and gives one
 * standard provider per namespace, which any adapter of that namespace can consume.
 */
export interface Connector extends ConnectorInfo {
  /**
   * Makes the link and gives its provider. A silent call gives `undefined` when there is nothing
   * to restore. It is called again on a live link, and then gives the same provider.
   */
  connect(params: ConnectParams): Promise<Providers[Namespace] | undefined>
  /** May be called twice for one disconnect. */
  disconnect?(params: { namespace: Namespace }): Promise<void>
  /** For wallets that can sign in as they connect. `undefined` withdraws the offer. */
  offerSignIn?(offer: OneStepSignIn | undefined): void
  /** One approval covers every namespace, so core connects the others silently after the first. */
  readonly sharedConnection?: boolean
  readonly pairing?: Pairing
  /** For wallets that agree to some networks only. It reaches the account through any adapter. */
  getApprovedNetworkIds?(namespace: Namespace): readonly CaipNetworkId[] | undefined
  /** Makes the modal offer email and social login. */
  readonly auth?: AuthCapability
  /** What it knows of an account that a standard provider cannot say, such as its type. */
  describeAccount?(address: string): Partial<Omit<WalletAccount, 'address'>> | undefined
  /** Serves a namespace for which the app has no adapter. */
  createAdapter?(namespace: Namespace): ChainAdapter
}
