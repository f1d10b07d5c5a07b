'use client'

export { useActivity } from './activity/use-activity.ts'
export { useEmbeddedWallet } from './auth/use-embedded-wallet.ts'
export { useIdToken } from './auth/use-id-token.ts'
export { AccountButton, ConnectButton, type ConnectButtonProps } from './buttons/connect-button.tsx'
export { ButtonBalance, ButtonNetwork } from './buttons/details.tsx'
export { NetworkButton } from './buttons/network-button.tsx'
export { WalletButton, type WalletButtonProps } from './buttons/wallet-button.tsx'
export { useSendCalls } from './calls/use-send-calls.ts'
export { useWalletDirectory } from './directory/use-wallet-directory.ts'
export {
  useConnect,
  useDisconnect,
  useSendTransaction,
  useSignMessage,
  useSignTypedData,
  useSwitchNetwork,
  useWriteContract,
} from './hooks/actions.ts'
export { useAccount } from './hooks/use-account.ts'
export { useBalance } from './hooks/use-balance.ts'
export { useModal, useTheme } from './hooks/use-modal.ts'
export { useNetwork } from './hooks/use-network.ts'
export { useWallets } from './hooks/use-wallets.ts'
export { InlineModal } from './modal/modal-host.tsx'
export { useNameSuggestions, useRegisterName } from './names/use-names.ts'
export { useOnramp } from './onramp/use-onramp.ts'
export { usePay, usePayment, useWatchPayments } from './pay/use-pay.ts'
export { TransactionPreview } from './preview/transaction-preview.tsx'
export { usePreview } from './preview/use-preview.ts'
export { useProfile } from './profiles/use-profile.ts'
export { AvatarProvider } from './provider/avatar-provider.tsx'
export { HeadlessProvider, type LatchkeyProviderProps } from './provider/client-provider.tsx'
export { useLatchkey, useLatchkeyState } from './provider/context.ts'
export { LatchkeyProvider } from './provider/provider.tsx'
export { useReviewSend, useSend } from './send/use-send.ts'
export { useSignIn } from './sign-in/use-sign-in.ts'
export { useSmartAccount } from './smart-account/use-smart-account.ts'
export { useSmartSessions } from './smart-sessions/use-smart-sessions.ts'
export { useSwap, useSwapQuote, useSwapTokens } from './swap/use-swap.ts'
export { useNfts } from './tokens/use-nfts.ts'
export { useTokenBalances } from './tokens/use-token-balances.ts'
export { useOpenRequests } from './transactions/use-open-requests.ts'
export { useTransactions } from './transactions/use-transactions.ts'
