import { embeddedWallet } from './latchkey/embedded-wallet.js'
import { createLatchkey, ethersAdapter, mountLatchkey } from './latchkey/latchkey.js'
import { mainnet } from './latchkey/networks.js'
import { rpcUrl, walletUrl } from './settings.js'

const latchkey = createLatchkey({
  metadata: { name: 'My site', url: location.origin },
  networks: [mainnet],
  rpcUrls: { 'eip155:1': rpcUrl },
  adapters: [ethersAdapter()],
  connectors: walletUrl ? [embeddedWallet({ url: walletUrl, projectId: 'demo' })] : [],
})
mountLatchkey(latchkey)

const [sign, output] = document.querySelectorAll('#sign, output')
latchkey.subscribe(() => {
  sign.hidden = latchkey.getAccount().status !== 'connected'
})
sign.addEventListener('click', async () => {
  output.value = await latchkey.signMessage({ message: 'Hello' }).catch((error) => error.message)
})
