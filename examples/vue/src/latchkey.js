import { ethersAdapter } from '@latchkey/adapter-ethers'
import { createLatchkey } from '@latchkey/core'
import { mainnet } from '@latchkey/core/networks'
import { embeddedWallet } from '@latchkey/frame'

const { VITE_RPC_URL: rpcUrl, VITE_WALLET_URL: walletUrl } = import.meta.env

export const latchkey = createLatchkey({
  metadata: { name: 'My app', url: location.origin },
  networks: [mainnet],
  rpcUrls: { 'eip155:1': rpcUrl },
  adapters: [ethersAdapter()],
  connectors: walletUrl ? [embeddedWallet({ url: walletUrl, projectId: 'demo' })] : [],
})
