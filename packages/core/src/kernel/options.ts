import type { CaipNetworkId } from '../base/caip.ts'
import type { Messages } from '../base/messages/catalogue.ts'
import type { InitialState } from '../base/storage/session.ts'
import type { KeyValueStorage } from '../base/storage/storage.ts'
import type { ChainAdapter } from '../contracts/adapter.ts'
import type { Connector } from '../contracts/connector.ts'
import type { TokenInput } from '../contracts/ledger.ts'
import type { NetworkInput } from '../contracts/network.ts'
import type { WalletListing } from '../features/directory/listing.ts'
import type { SiwxOption } from '../features/sign-in/option.ts'
import type { LogLevel } from './feedback/logger.ts'
import type { ThemeMode, ThemeVariables } from './theme.ts'

/** How wallets name your app. */
export interface Metadata {
  name: string
  url: string
  description?: string | undefined
  icons?: readonly string[] | undefined
}

export type ConnectMethod = 'email' | 'social' | 'wallet'

export type WalletGroup =
  'walletConnect' | 'recent' | 'injected' | 'featured' | 'custom' | 'external' | 'recommended'

/** An action of the Account view that can be switched off. */
export type WalletFeature = 'onramp' | 'swaps' | 'receive' | 'send'

/** Which parts of the modal show, and in what order. */
export interface Features extends Partial<Record<WalletFeature, boolean | undefined>> {
  /** The Account view's tabs that need a gateway. Default: true. */
  nfts?: boolean | undefined
  activity?: boolean | undefined
  /** Counts and error reports, sent to the app's own gateway alone. Default: true. */
  analytics?: boolean | undefined
  /** The order of the Account view's buttons. Default: onramp, swaps, receive, send. */
  walletFeatureOrder?: readonly WalletFeature[] | undefined
  /** Whether the Account view offers embedded wallets a name in the gateway's zone. Default: true. */
  names?: boolean | undefined
  /** Whether the app may ask the embedded wallet for a smart session. Default: false. */
  smartSessions?: boolean | undefined
  /** The visitor must accept `termsUrl` and `privacyUrl` before connecting. Default: false. */
  legalCheckbox?: boolean | undefined
  /** Whether the modal offers the whole wallet directory. Default: true. */
  allWallets?: boolean | undefined
  /** Puts the wallet list behind one row. Default: false. */
  collapseWallets?: boolean | undefined
  /** Default: wallet first when one is installed; else email, social, wallet. */
  connectMethodOrder?: readonly ConnectMethod[] | undefined
  /** Groups left out follow in their default order. */
  connectorTypeOrder?: readonly WalletGroup[] | undefined
  /** Whether the modal offers other networks. Default: true. */
  networkSwitch?: boolean | undefined
}

/** What the modal takes from the wallet directory. Installed wallets always show. */
interface WalletOptions {
  /** Ids to put first. The Connect view shows four of them. */
  featured?: readonly string[] | undefined
  /** Lists only these ids, beside the featured and custom wallets. */
  include?: readonly string[] | undefined
  exclude?: readonly string[] | undefined
  /** Named lists at the top of the Connect view. A wallet is given by its name, id or rdns. */
  groups?: readonly { name: string; wallets: readonly string[] }[] | undefined
  /** The app's own listings. */
  custom?: readonly WalletListing[] | undefined
}

interface OnrampSettings {
  /** Keeps only these of the gateway's providers: `coinbase`, `meld`. */
  providers?: readonly string[] | undefined
  /** Where nothing can be bought. Default: those of mainland China, Hong Kong and Macau. */
  restrictedTimeZones?: readonly string[] | undefined
  /** The visitor's, for quotes and limits, such as `US` and `NY`. Default: the gateway's setting. */
  country?: string | undefined
  subdivision?: string | undefined
}

/** What `createLatchkey` takes. */
export interface LatchkeyOptions {
  metadata: Metadata
  networks: readonly NetworkInput[]
  /** At most one per namespace. */
  adapters?: readonly ChainAdapter[] | undefined
  /** Ways to connect beyond the wallets that adapters find. */
  connectors?: readonly Connector[] | undefined
  /** Where a first visit starts. Default: the first of `networks`. */
  defaultNetwork?: NetworkInput | undefined
  /** Lets a wallet stay on a network that is not in `networks`. Default: false. */
  allowUnsupportedChain?: boolean | undefined
  /** Nodes per network, tried in order. They replace every other source. */
  rpcUrls?: { readonly [id: CaipNetworkId]: string | readonly string[] } | undefined
  /** Tokens to show on each network, by address. They are read from its nodes, gateway or not. */
  tokens?: { readonly [id: CaipNetworkId]: readonly (string | TokenInput)[] } | undefined
  gatewayUrl?: string | undefined
  /** The gateway's project. */
  projectId?: string | undefined
  /** Signing in with the wallet: `serverSignIn({ url })` from '@latchkey/siwx/client'. */
  siwx?: SiwxOption | undefined
  /** The Safe{Wallet} sites in whose frame the app connects by itself. Default: app.safe.global. */
  safeOrigins?: readonly string[] | undefined
  wallets?: WalletOptions | undefined
  features?: Features | undefined
  onramp?: OnrampSettings | undefined
  termsUrl?: string | undefined
  privacyUrl?: string | undefined
  /** Default: dark. */
  themeMode?: ThemeMode | undefined
  themeVariables?: ThemeVariables | undefined
  /** A BCP 47 tag. Default: English. */
  locale?: string | undefined
  /** Replaces any string of the catalogue. */
  messages?: Partial<Messages> | undefined
  /** Default: `localStorage`. `null` keeps nothing between visits. */
  storage?: KeyValueStorage | null | undefined
  /** What a server knows of the visitor, from `initialStateFromCookie`. */
  initialState?: InitialState | undefined
  /** Shows alerts about the set-up in the modal. Default: false. */
  debug?: boolean | undefined
  /** The lowest level that reaches the console. Default: error. */
  logLevel?: LogLevel | undefined
}
