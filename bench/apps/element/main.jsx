import '@latchkey/element/styles.css'
import { ethersAdapter } from '@latchkey/adapter-ethers'
import { createLatchkey } from '@latchkey/core'
import { base, mainnet } from '@latchkey/core/networks'
import { mountLatchkey } from '@latchkey/element'

document.getElementById('root').append(document.createElement('latchkey-button'))
mountLatchkey(
  createLatchkey({
    metadata: { name: 'Bench', url: location.origin },
    networks: [mainnet, base],
    adapters: [ethersAdapter()],
  }),
)
