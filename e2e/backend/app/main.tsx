import '@latchkey/react/styles.css'
import { ethersAdapter } from '@latchkey/adapter-ethers'
import { solanaAdapter } from '@latchkey/adapter-solana'
import { createLatchkey } from '@latchkey/core'
import { embeddedWallet } from '@latchkey/frame'
import { ConnectButton, LatchkeyProvider, useEmbeddedWallet, useIdToken } from '@latchkey/react'
import { serverSignIn } from '@latchkey/siwx/client'
import { createRoot } from 'react-dom/client'

const { networks, url } = JSON.parse(new URLSearchParams(location.search).get('setup'))
const latchkey = createLatchkey({
  metadata: { name: 'Shop', url: location.origin },
  networks,
  adapters: [ethersAdapter(), solanaAdapter()],
  connectors: [embeddedWallet({ url, projectId: 'shop' })],
  siwx: serverSignIn({ url: '/api/auth' }),
})

function Hooks() {
  Object.assign(window, { latchkey, auth: useEmbeddedWallet().auth, idToken: useIdToken() })
  return null
}

createRoot(document.getElementById('root')).render(
  <LatchkeyProvider client={latchkey}>
    <ConnectButton />
    <Hooks />
  </LatchkeyProvider>,
)
