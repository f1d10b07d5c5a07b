import '@latchkey/react/styles.css'
import { solanaAdapter } from '@latchkey/adapter-solana'
import { withMobileWallet } from '@latchkey/adapter-solana/mobile'
import { createLatchkey } from '@latchkey/core'
import { solanaDevnet } from '@latchkey/core/networks'
import { ConnectButton, LatchkeyProvider } from '@latchkey/react'
import { createRoot } from 'react-dom/client'

const latchkey = createLatchkey({
  metadata: { name: 'Tip jar', url: location.origin },
  networks: [solanaDevnet],
  rpcUrls: { [solanaDevnet.caipNetworkId]: window.nodeUrl },
  adapters: [withMobileWallet(solanaAdapter(), { name: 'Tip jar' })],
})
Object.assign(window, { latchkey })

createRoot(document.getElementById('root')).render(
  <LatchkeyProvider client={latchkey}>
    <ConnectButton />
  </LatchkeyProvider>,
)
