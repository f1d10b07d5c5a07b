import '@latchkey/react/styles.css'
import { ethersAdapter } from '@latchkey/adapter-ethers'
import { createLatchkey } from '@latchkey/core'
import { ConnectButton, LatchkeyProvider, useSignMessage } from '@latchkey/react'
import { StrictMode } from 'react'
import { createRoot } from 'react-dom/client'

// The ethers adapter reads through the gateway first, where wagmi would use its own transports.
const client = createLatchkey({
  metadata: { name: 'Account', url: location.origin },
  adapters: [ethersAdapter()],
  ...JSON.parse(new URLSearchParams(location.search).get('options')),
})

window.latchkey = client

function Sign() {
  const { signMessage, data } = useSignMessage()
  return (
    <>
      <button type="button" onClick={() => signMessage({ message: 'Hello' })}>
        Sign
      </button>
      <output>{data}</output>
    </>
  )
}

createRoot(document.getElementById('root')).render(
  <StrictMode>
    <LatchkeyProvider client={client}>
      <header>
        <ConnectButton />
      </header>
      <Sign />
    </LatchkeyProvider>
  </StrictMode>,
)
