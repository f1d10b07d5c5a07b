import type { CaipAddress, CaipNetworkId, Namespace } from '../base/caip.ts'
import type { LatchkeyError } from '../base/error.ts'
import { checkLocale } from '../base/messages/language.ts'
import type { Session } from '../base/storage/session.ts'
import type { Immutable } from '../base/store.ts'
import type { WalletAccount } from '../contracts/connection.ts'
import type { ConnectorInfo } from '../contracts/connector.ts'
import type { Profile } from '../contracts/names.ts'
import type { PairingState, WalletLink } from '../contracts/pairing.ts'
import type { Hex } from '../contracts/transactions.ts'
import type { Config } from './config.ts'
import type { Alert } from './feedback/alerts.ts'
import type { Toast } from './feedback/toasts.ts'
import type { Route } from './modal/views.ts'
import type { Theme } from './theme.ts'

/** `reconnecting` is the wait for a remembered wallet, after the page loads. */
export type ConnectionStatus = 'disconnected' | 'connecting' | 'connected' | 'reconnecting'

/** The account of one namespace. It has no `address` while no wallet is connected. */
export interface Account {
  readonly namespace: Namespace
  readonly status: ConnectionStatus
  readonly address: string | undefined
  readonly caipAddress: CaipAddress | undefined
  readonly connectorId: string | undefined
  /** Every account that the wallet shared. */
  readonly allAccounts: readonly WalletAccount[]
  /** Set by wallets that agreed to some networks only. */
  readonly approvedNetworkIds?: readonly CaipNetworkId[] | undefined
}

/** An `Account` that is known to be on EVM. */
export interface EvmAccount extends Account {
  readonly address: Hex | undefined
}

export interface ConnectAttempt {
  connectorId: string
  namespace: Namespace
  /** `pending`: the wallet is still showing an earlier request, and approving that one will do. */
  status: 'waiting' | 'pending' | 'failed'
  error?: LatchkeyError | undefined
}

export interface State {
  accounts: Partial<Record<Namespace, Account>>
  activeNamespace: Namespace
  /** Names and avatars, by address. The connected accounts' are looked up unasked. */
  profiles: Partial<Record<string, Profile>>
  /** A connected wallet's own network, even if the app does not list it. */
  networkIds: Partial<Record<Namespace, CaipNetworkId>>
  connectors: ConnectorInfo[]
  /** Newest first. */
  recentConnectorIds: string[]
  attempt: ConnectAttempt | undefined
  /** Set while a connector waits for a wallet to scan or open its link. */
  pairing?: (PairingState & { link?: WalletLink | undefined }) | undefined
  /** A request waits in a wallet's app, which only a tap on this link can open. */
  walletPrompt?: (WalletLink & { blocked: boolean }) | undefined
  switchingTo: CaipNetworkId | undefined
  /** When this page last sent a transaction, in ms. Balances cached around then are stale. */
  lastTransactionAt: number
  modal: {
    open: boolean
    /** Drawn in the page, where it is always visible. */
    inline: boolean
    /** The page has a modal to show. An app with its own UI has none. */
    mounted?: boolean
    /** Limits the wallets on offer. */
    namespace: Namespace | undefined
    loading: Partial<Record<Namespace, boolean>>
    /** Counts refused attempts to close. */
    shakes: number
    legalAccepted: boolean
  }
  navigation: { stack: Route[]; direction: 'next' | 'prev' }
  toast: Toast | undefined
  alert: Alert | undefined
  theme: Theme
  /** For numbers and dates. */
  locale: string
  /** The translation in use: English until the locale's has loaded. A new object marks new words. */
  language: { tag: string }
}

/** A frozen copy of the client's state. Parts that did not change keep their identity. */
export type LatchkeyState = Immutable<State>

export function emptyAccount(namespace: Namespace, status: ConnectionStatus): Account {
  return {
    namespace,
    status,
    address: undefined,
    caipAddress: undefined,
    connectorId: undefined,
    allAccounts: [],
  }
}

type SessionState = Pick<State, 'accounts' | 'activeNamespace' | 'networkIds'>

/**
 * How a remembered session looks until its wallets answer. Addresses are shown only for a session
 * that a server has already drawn, where dropping them would make the page flash.
 */
export function sessionState(config: Config, session?: Session, drawn?: boolean): SessionState {
  const preferred = [session?.activeNamespace, config.defaultNetwork.chainNamespace]
  const listed = [...preferred, ...config.adapters.keys()].filter(
    (namespace): namespace is Namespace => config.adapters.has(namespace as Namespace),
  )
  const result: SessionState = {
    accounts: {},
    networkIds: {},
    // A chain that has no wallet must not hide one that has.
    activeNamespace: (listed.find((item) => session?.connections[item]) ?? listed[0]) as Namespace,
  }
  for (const namespace of config.adapters.keys()) {
    const own = [config.defaultNetwork, ...config.networks]
      .filter((network) => network.chainNamespace === namespace)
      .map((network) => network.caipNetworkId)
    const networkId = own.find((id) => id === session?.networkIds[namespace]) ?? own[0]
    const saved = session?.connections[namespace]
    result.networkIds[namespace] = networkId
    result.accounts[namespace] = {
      ...emptyAccount(namespace, saved ? 'reconnecting' : 'disconnected'),
      ...(saved &&
        drawn && {
          address: saved.address,
          caipAddress: `${networkId}:${saved.address}` as CaipAddress,
          connectorId: saved.connectorId,
        }),
    }
  }
  return result
}

export function createState(config: Config): State {
  const { initialState, themeMode = 'dark', themeVariables, locale = 'en' } = config.options
  return {
    ...sessionState(config, initialState?.session, true),
    profiles: {},
    connectors: [],
    recentConnectorIds: [],
    attempt: undefined,
    switchingTo: undefined,
    lastTransactionAt: 0,
    modal: {
      open: false,
      inline: false,
      namespace: undefined,
      loading: {},
      shakes: 0,
      legalAccepted: false,
    },
    navigation: { stack: [{ view: 'Connect' }], direction: 'next' },
    toast: undefined,
    alert: undefined,
    theme: { mode: themeMode, variables: { ...themeVariables } },
    locale: checkLocale(locale),
    language: { tag: config.options.messages ? locale : 'en' },
  }
}
