import '@latchkey/react/styles.css'
import { ethersAdapter } from '@latchkey/adapter-ethers'
import { createLatchkey } from '@latchkey/core'
import { announceEvmWallet, createEvmWallet } from '@latchkey/devnet/evm-wallet'
import { embeddedWallet } from '@latchkey/frame'
import { ConnectButton, LatchkeyProvider, useAccount, useSignMessage } from '@latchkey/react'
import { createRoot } from 'react-dom/client'

const { network, url } = JSON.parse(new URLSearchParams(location.search).get('setup'))
announceEvmWallet(createEvmWallet({ networks: [network], storage: localStorage }))

const latchkey = createLatchkey({
  metadata: { name: 'Shop', url: location.origin },
  networks: [network],
  adapters: [ethersAdapter()],
  connectors: url ? [embeddedWallet({ url, projectId: 'demo' })] : [],
})

function Sign() {
  const { address } = useAccount()
  const { signMessage, data, error } = useSignMessage()
  return (
    <p>
      <samp>{address}</samp>
      {address && (
        <button type="button" onClick={() => signMessage({ message: 'Hello' }).catch(() => {})}>
          Sign
        </button>
      )}
      <output>{data ?? error?.message}</output>
    </p>
  )
}

createRoot(document.getElementById('root')).render(
  <LatchkeyProvider client={latchkey}>
    <ConnectButton />
    <Sign />
  </LatchkeyProvider>,
)
