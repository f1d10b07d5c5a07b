import type { ViewName, Views } from '@latchkey/core/internal'
import type { ComponentType } from 'react'
import { Connect, ConnectWallets } from '../connect/connect.tsx'
import { ConnectingExternal } from '../connect/connecting-external.tsx'
import { bundled, type Lazy, lazy } from './lazy.ts'

/** A view's props are its route's parameters. */
type ViewComponent<Name extends ViewName> = ComponentType<
  [Views[Name]] extends [undefined] ? object : NonNullable<Views[Name]>
>

// One import for several views, since a bundler writes out each import's list of chunks.
const swap = (): Promise<typeof import('../swap/views.ts')> => import('../swap/views.ts')
const buy = (): Promise<typeof import('../onramp/buy.tsx')> => import('../onramp/buy.tsx')
const names = (): Promise<typeof import('../names/views.tsx')> => import('../names/views.tsx')

/** The path to a first connection comes with the shell; everything else loads when it is opened. */
export const views: { readonly [Name in ViewName]: Lazy<ViewComponent<Name>> } = {
  Connect: bundled(Connect),
  ConnectWallets: bundled(ConnectWallets),
  ConnectingExternal: bundled(ConnectingExternal),
  ChooseChain: lazy(async () => (await import('../connect/choose-chain.tsx')).ChooseChain),
  ConnectingWalletConnect: lazy(
    async () => (await import('../pairing/views.tsx')).ConnectingWalletConnect,
  ),
  ConnectingWalletConnectBasic: lazy(
    async () => (await import('../pairing/views.tsx')).ConnectingWalletConnectBasic,
  ),
  AllWallets: lazy(async () => (await import('../directory/all-wallets.tsx')).AllWallets),
  OpenWallet: lazy(async () => (await import('../pairing/open-wallet.tsx')).OpenWallet),
  GetWallet: lazy(async () => (await import('../connect/get-wallet.tsx')).GetWallet),

  Account: lazy(async () => (await import('../account/account.tsx')).Account),
  Accounts: lazy(async () => (await import('../account/accounts.tsx')).Accounts),
  Receive: lazy(async () => (await import('../receive/receive.tsx')).Receive),
  Send: lazy(async () => (await import('../send/views.ts')).Send),
  SendToken: lazy(async () => (await import('../send/views.ts')).SendToken),
  SendReview: lazy(async () => (await import('../send/views.ts')).SendReview),
  EarlierRequest: lazy(
    async () => (await import('../transactions/earlier-request.tsx')).EarlierRequest,
  ),
  Transaction: lazy(async () => (await import('../transactions/transaction.tsx')).Transaction),
  ActivityDetails: lazy(
    async () => (await import('../activity/activity-details.tsx')).ActivityDetails,
  ),

  SIWXSignMessage: lazy(async () => (await import('../sign-in/sign-message.tsx')).SIWXSignMessage),

  ConnectSocials: lazy(async () => (await import('../auth/socials.tsx')).ConnectSocials),
  EmailVerifyDevice: lazy(async () => (await import('../auth/email-verify.tsx')).EmailVerifyDevice),
  EmailVerifyOtp: lazy(async () => (await import('../auth/email-verify.tsx')).EmailVerifyOtp),
  ConnectingSocial: lazy(async () => (await import('../auth/connecting.tsx')).ConnectingSocial),
  ConnectingFarcaster: lazy(
    async () => (await import('../auth/connecting.tsx')).ConnectingFarcaster,
  ),
  WalletSettings: lazy(async () => (await import('../auth/settings.tsx')).WalletSettings),
  UpdateEmail: lazy(async () => (await import('../auth/settings.tsx')).UpdateEmail),
  ApproveTransaction: lazy(async () => (await import('../auth/approve.tsx')).ApproveTransaction),

  Swap: lazy(async () => (await swap()).Swap),
  SwapToken: lazy(async () => (await swap()).SwapToken),
  SwapReview: lazy(async () => (await swap()).SwapReview),
  Buy: lazy(async () => (await buy()).Buy),
  BuyAmount: lazy(async () => (await buy()).BuyAmount),
  Pay: lazy(async () => (await import('../pay/pay.tsx')).Pay),
  RegisterAccountName: lazy(async () => (await names()).RegisterAccountName),
  RegisterAccountNameSuccess: lazy(async () => (await names()).RegisterAccountNameSuccess),
  AccountType: lazy(async () => (await import('../smart-account/account-type.tsx')).AccountType),
  SmartSessions: lazy(async () => (await import('../smart-sessions/sessions.tsx')).SmartSessions),

  Networks: lazy(async () => (await import('../networks/views.tsx')).Networks),
  SwitchNetwork: lazy(async () => (await import('../networks/views.tsx')).SwitchNetwork),
  SwitchActiveChain: lazy(async () => (await import('../networks/views.tsx')).SwitchActiveChain),
  UnsupportedChain: lazy(async () => (await import('../networks/views.tsx')).UnsupportedChain),
}
