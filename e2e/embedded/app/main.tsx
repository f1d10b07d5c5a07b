import '@latchkey/react/styles.css'
import { ethersAdapter } from '@latchkey/adapter-ethers'
import { solanaAdapter } from '@latchkey/adapter-solana'
import { wagmiAdapter } from '@latchkey/adapter-wagmi'
import { createLatchkey } from '@latchkey/core'
import { mayHaveSent, reviewSend, send } from '@latchkey/core/send'
import { embeddedWallet } from '@latchkey/frame'
import {
  ConnectButton,
  HeadlessProvider,
  LatchkeyProvider,
  useEmbeddedWallet,
} from '@latchkey/react'
import { serverSignIn } from '@latchkey/siwx/client'
import { QueryClient, QueryClientProvider } from '@tanstack/react-query'
import { StrictMode } from 'react'
import { createRoot } from 'react-dom/client'
import { createConfig, http, WagmiProvider } from 'wagmi'
import { disconnect, getConnection, sendTransaction, signMessage, switchChain } from 'wagmi/actions'

const { evm, solana, wallet, headless, siwx, options } = JSON.parse(
  new URLSearchParams(location.search).get('setup'),
)
const config = createConfig({
  chains: evm,
  transports: Object.fromEntries(evm.map(({ id }) => [id, http()])),
})
window.embedded = embeddedWallet(wallet)
const latchkey = createLatchkey({
  metadata: { name: 'Shop', url: location.origin },
  networks: [...evm, solana],
  adapters: [headless ? ethersAdapter() : wagmiAdapter({ config }), solanaAdapter()],
  connectors: [window.embedded],
  ...(siwx && { siwx: serverSignIn({ url: '/api/auth' }) }),
  ...options,
})

window.latchkey = latchkey
window.transfer = async (params) =>
  send(latchkey, { review: await reviewSend(latchkey, params) }).catch((error) => ({
    message: error.message,
    mayHaveSent: mayHaveSent(error),
  }))
window.wagmi = Object.fromEntries(
  Object.entries({ getConnection, sendTransaction, signMessage, disconnect, switchChain }).map(
    ([name, action]) => [name, (params) => action(config, params)],
  ),
)

/** A whole UI from the hook alone. */
function OwnUi() {
  const { auth, login, approvals } = useEmbeddedWallet()
  const waiting = approvals[0] ?? login
  const submit = (form) =>
    login
      ? auth.connectOtp({ otp: form.get('typed') })
      : auth.connectEmail({ email: form.get('typed') })
  return (
    <form action={submit}>
      {auth && <input name="typed" aria-label={login ? 'Code' : 'Email'} />}
      {waiting?.window?.blocked && (
        <a href={waiting.window.url} target="_blank" rel="noreferrer">
          Approve, with code {waiting.matchCode}
        </a>
      )}
    </form>
  )
}

const Provider = headless ? HeadlessProvider : LatchkeyProvider
createRoot(document.getElementById('root')).render(
  <StrictMode>
    <WagmiProvider config={config}>
      <QueryClientProvider client={new QueryClient()}>
        <Provider client={latchkey}>{headless ? <OwnUi /> : <ConnectButton />}</Provider>
      </QueryClientProvider>
    </WagmiProvider>
  </StrictMode>,
)
