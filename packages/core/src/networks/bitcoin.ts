import { defineNetwork, type Network } from '../contracts/network.ts'

/** `path` is the network's place on mempool.space; regtest has none. */
function chain(id: string, name: string, path?: string): Network {
  const url = path === undefined ? path : `https://mempool.space${path}`
  return defineNetwork({
    id,
    name,
    chainNamespace: 'bip122',
    nativeCurrency: { name: 'Bitcoin', symbol: 'BTC', decimals: 8 },
    rpcUrls: { default: { http: url ? [`${url}/api`] : [] } },
    blockExplorers: url ? { default: { name: 'mempool.space', url } } : undefined,
    testnet: path !== '',
  })
}

/** Bitcoin. */
export const bitcoin: Network = /* @__PURE__ */ chain(
  '000000000019d6689c085ae165831e93',
  'Bitcoin',
  '',
)

/** Bitcoin Testnet. A test network. */
export const bitcoinTestnet: Network = /* @__PURE__ */ chain(
  '000000000933ea01ad0ee984209779ba',
  'Bitcoin Testnet',
  '/testnet',
)

/** Bitcoin Testnet4. A test network. */
export const bitcoinTestnet4: Network = /* @__PURE__ */ chain(
  '00000000da84f2bafbbc53dee25a72ae',
  'Bitcoin Testnet4',
  '/testnet4',
)

/** Bitcoin Signet. A test network. */
export const bitcoinSignet: Network = /* @__PURE__ */ chain(
  '00000008819873e925422c1ff0f99f7c',
  'Bitcoin Signet',
  '/signet',
)
/** Give it your own Esplora through the `rpcUrls` option. */
export const bitcoinRegtest: Network = /* @__PURE__ */ chain(
  '0f9188f13cb7b2c71f2a335e3a4fc328',
  'Bitcoin Regtest',
)
