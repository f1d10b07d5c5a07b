// What the shell fetches in an app with an embedded wallet.
export { LoginSection } from './login-sections.tsx'
export { WalletNotices } from './wallet-notices.tsx'
