import type { ViewName } from '@latchkey/core/internal'
import type { FirstView, ViewComponent } from './views.ts'

// One import for several views, since a bundler writes out each import's list of chunks.
const swap = (): Promise<typeof import('../swap/views.ts')> => import('../swap/views.ts')
const buy = (): Promise<typeof import('../onramp/buy.tsx')> => import('../onramp/buy.tsx')
const names = (): Promise<typeof import('../names/views.tsx')> => import('../names/views.tsx')

export const laterViews: {
  readonly [Name in Exclude<ViewName, FirstView>]: () => Promise<ViewComponent<Name>>
} = {
  ConnectingWalletConnect: async () =>
    (await import('../pairing/views.tsx')).ConnectingWalletConnect,
  ConnectingWalletConnectBasic: async () =>
    (await import('../pairing/basic.tsx')).ConnectingWalletConnectBasic,
  GetWallet: async () => (await import('../connect/get-wallet.tsx')).GetWallet,
  AllWallets: async () => (await import('../directory/all-wallets.tsx')).AllWallets,
  OpenWallet: async () => (await import('../pairing/open-wallet.tsx')).OpenWallet,

  Account: async () => (await import('../account/account.tsx')).Account,
  Accounts: async () => (await import('../account/accounts.tsx')).Accounts,
  Receive: async () => (await import('../receive/receive.tsx')).Receive,
  Send: async () => (await import('../send/views.ts')).Send,
  SendToken: async () => (await import('../send/views.ts')).SendToken,
  SendReview: async () => (await import('../send/views.ts')).SendReview,
  EarlierRequest: async () => (await import('../transactions/earlier-request.tsx')).EarlierRequest,
  Transaction: async () => (await import('../transactions/transaction.tsx')).Transaction,
  ActivityDetails: async () => (await import('../activity/activity-details.tsx')).ActivityDetails,

  SIWXSignMessage: async () => (await import('../sign-in/sign-message.tsx')).SIWXSignMessage,

  ConnectSocials: async () => (await import('../auth/socials.tsx')).ConnectSocials,
  EmailVerifyDevice: async () => (await import('../auth/email-verify.tsx')).EmailVerifyDevice,
  EmailVerifyOtp: async () => (await import('../auth/email-verify.tsx')).EmailVerifyOtp,
  ConnectingSocial: async () => (await import('../auth/connecting.tsx')).ConnectingSocial,
  ConnectingFarcaster: async () => (await import('../auth/connecting.tsx')).ConnectingFarcaster,
  WalletSettings: async () => (await import('../auth/settings.tsx')).WalletSettings,
  UpdateEmail: async () => (await import('../auth/settings.tsx')).UpdateEmail,
  ApproveTransaction: async () => (await import('../auth/approve.tsx')).ApproveTransaction,

  Swap: async () => (await swap()).Swap,
  SwapToken: async () => (await swap()).SwapToken,
  SwapReview: async () => (await swap()).SwapReview,
  Buy: async () => (await buy()).Buy,
  BuyAmount: async () => (await buy()).BuyAmount,
  Pay: async () => (await import('../pay/pay.tsx')).Pay,
  RegisterAccountName: async () => (await names()).RegisterAccountName,
  RegisterAccountNameSuccess: async () => (await names()).RegisterAccountNameSuccess,
  AccountType: async () => (await import('../smart-account/account-type.tsx')).AccountType,
  SmartSessions: async () => (await import('../smart-sessions/sessions.tsx')).SmartSessions,

  Networks: async () => (await import('../networks/views.tsx')).Networks,
  SwitchNetwork: async () => (await import('../networks/views.tsx')).SwitchNetwork,
  SwitchActiveChain: async () => (await import('../networks/views.tsx')).SwitchActiveChain,
  UnsupportedChain: async () => (await import('../networks/views.tsx')).UnsupportedChain,
}
