import { defineNetwork, type Network } from '../contracts/network.ts'

interface Extras {
  currency?: readonly [name: string, symbol: string]
  testnet?: true
}

function evm(
  id: number,
  name: string,
  rpc: string,
  explorer: string,
  extras: Extras = {},
): Network {
  const [currencyName, symbol] = extras.currency ?? ['Ether', 'ETH']
  return defineNetwork({
    id,
    name,
    nativeCurrency: { name: currencyName, symbol, decimals: 18 },
    rpcUrls: { default: { http: [`https://${rpc}`] } },
    blockExplorers: { default: { name: explorer, url: `https://${explorer}` } },
    testnet: extras.testnet ?? false,
  })
}

export const mainnet: Network = /* @__PURE__ */ evm(
  1,
  'Ethereum',
  'ethereum.reth.rs/rpc',
  'etherscan.io',
)
export const sepolia: Network = /* @__PURE__ */ evm(
  11155111,
  'Sepolia',
  '11155111.rpc.thirdweb.com',
  'sepolia.etherscan.io',
  { testnet: true },
)
export const base: Network = /* @__PURE__ */ evm(8453, 'Base', 'mainnet.base.org', 'basescan.org')
export const baseSepolia: Network = /* @__PURE__ */ evm(
  84532,
  'Base Sepolia',
  'sepolia.base.org',
  'sepolia.basescan.org',
  { testnet: true },
)
export const arbitrum: Network = /* @__PURE__ */ evm(
  42161,
  'Arbitrum One',
  'arb1.arbitrum.io/rpc',
  'arbiscan.io',
)
export const arbitrumSepolia: Network = /* @__PURE__ */ evm(
  421614,
  'Arbitrum Sepolia',
  'sepolia-rollup.arbitrum.io/rpc',
  'sepolia.arbiscan.io',
  { testnet: true },
)
export const optimism: Network = /* @__PURE__ */ evm(
  10,
  'OP Mainnet',
  'mainnet.optimism.io',
  'optimistic.etherscan.io',
)
export const optimismSepolia: Network = /* @__PURE__ */ evm(
  11155420,
  'OP Sepolia',
  'sepolia.optimism.io',
  'optimism-sepolia.blockscout.com',
  { testnet: true },
)
export const polygon: Network = /* @__PURE__ */ evm(
  137,
  'Polygon',
  'polygon.drpc.org',
  'polygonscan.com',
  { currency: ['POL', 'POL'] },
)
export const polygonAmoy: Network = /* @__PURE__ */ evm(
  80002,
  'Polygon Amoy',
  'polygon-amoy.drpc.org',
  'amoy.polygonscan.com',
  { currency: ['POL', 'POL'], testnet: true },
)
export const bsc: Network = /* @__PURE__ */ evm(
  56,
  'BNB Smart Chain',
  '56.rpc.thirdweb.com',
  'bscscan.com',
  { currency: ['BNB', 'BNB'] },
)
export const bscTestnet: Network = /* @__PURE__ */ evm(
  97,
  'BNB Smart Chain Testnet',
  'data-seed-prebsc-1-s1.bnbchain.org:8545',
  'testnet.bscscan.com',
  { currency: ['BNB', 'tBNB'], testnet: true },
)
export const avalanche: Network = /* @__PURE__ */ evm(
  43114,
  'Avalanche',
  'api.avax.network/ext/bc/C/rpc',
  'snowtrace.io',
  { currency: ['Avalanche', 'AVAX'] },
)
export const avalancheFuji: Network = /* @__PURE__ */ evm(
  43113,
  'Avalanche Fuji',
  'api.avax-test.network/ext/bc/C/rpc',
  'testnet.snowtrace.io',
  { currency: ['Avalanche Fuji', 'AVAX'], testnet: true },
)
export const gnosis: Network = /* @__PURE__ */ evm(
  100,
  'Gnosis',
  'rpc.gnosischain.com',
  'gnosisscan.io',
  { currency: ['xDAI', 'XDAI'] },
)
export const celo: Network = /* @__PURE__ */ evm(42220, 'Celo', 'forno.celo.org', 'celoscan.io', {
  currency: ['CELO', 'CELO'],
})
export const linea: Network = /* @__PURE__ */ evm(
  59144,
  'Linea Mainnet',
  'rpc.linea.build',
  'lineascan.build',
)
export const scroll: Network = /* @__PURE__ */ evm(
  534352,
  'Scroll',
  'rpc.scroll.io',
  'scrollscan.com',
)
export const zksync: Network = /* @__PURE__ */ evm(
  324,
  'ZKsync Era',
  'mainnet.era.zksync.io',
  'explorer.zksync.io',
)
export const unichain: Network = /* @__PURE__ */ evm(
  130,
  'Unichain',
  'mainnet.unichain.org',
  'uniscan.xyz',
)
export const berachain: Network = /* @__PURE__ */ evm(
  80094,
  'Berachain',
  'rpc.berachain.com',
  'berascan.com',
  { currency: ['BERA Token', 'BERA'] },
)
