import type { CaipNetworkId, Namespace } from '../../base/caip.ts'
import type { WalletListing } from '../../features/directory/listing.ts'

/** Every screen of the modal, with the parameters it takes. */
export interface Views {
  Connect: undefined
  ConnectWallets: undefined
  ChooseChain: { walletId: string }
  ConnectingExternal: { connectorId: string; namespace: Namespace }
  ConnectingWalletConnect: { wallet?: WalletListing } | undefined
  ConnectingWalletConnectBasic: undefined
  AllWallets: undefined
  OpenWallet: undefined
  GetWallet: undefined
  Account: undefined
  Accounts: undefined
  Receive: undefined
  Send: undefined
  SendToken: undefined
  SendReview: undefined
  EarlierRequest: undefined
  Transaction: { hash: string }
  ActivityDetails: { hash: string }
  SIWXSignMessage: undefined
  /** `to` is a token's address, or `native`. */
  Swap: { to?: string } | undefined
  SwapToken: { side: 'from' | 'to' }
  SwapReview: undefined
  /** For a top-up: the only providers to offer, and what to fill in with each. */
  Buy: { purchases?: Readonly<Record<string, object>> } | undefined
  BuyAmount: undefined
  Pay: undefined
  RegisterAccountName: undefined
  RegisterAccountNameSuccess: { name: string }
  ConnectSocials: undefined
  EmailVerifyDevice: undefined
  EmailVerifyOtp: undefined
  ConnectingSocial: undefined
  ConnectingFarcaster: undefined
  WalletSettings: undefined
  UpdateEmail: undefined
  ApproveTransaction: undefined
  AccountType: undefined
  SmartSessions: undefined
  Networks: undefined
  SwitchNetwork: { networkId: CaipNetworkId }
  SwitchActiveChain: { networkId: CaipNetworkId }
  UnsupportedChain: undefined
}

export type ViewName = keyof Views

export type Route = {
  [View in ViewName]: undefined extends Views[View]
    ? { view: View; params?: Views[View] }
    : { view: View; params: Views[View] }
}[ViewName]

/** The screens that an app may ask `open` for. */
export const publicViews = [
  'Connect',
  'Account',
  'Networks',
  'Swap',
  'Buy',
  'Send',
  'Receive',
] as const satisfies ViewName[]

export type PublicView = (typeof publicViews)[number]
