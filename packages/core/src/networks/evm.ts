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

/** Ethereum, chain 1. */
export const mainnet: Network = /* @__PURE__ */ evm(
  1,
  'Ethereum',
  'ethereum.reth.rs/rpc',
  'etherscan.io',
)

/** Sepolia, chain 11155111. A test network. */
export const sepolia: Network = /* @__PURE__ */ evm(
  11155111,
  'Sepolia',
  '11155111.rpc.thirdweb.com',
  'sepolia.etherscan.io',
  { testnet: true },
)

/** Base, chain 8453. */
export const base: Network = /* @__PURE__ */ evm(8453, 'Base', 'mainnet.base.org', 'basescan.org')

/** Base Sepolia, chain 84532. A test network. */
export const baseSepolia: Network = /* @__PURE__ */ evm(
  84532,
  'Base Sepolia',
  'sepolia.base.org',
  'sepolia.basescan.org',
  { testnet: true },
)

/** Arbitrum One, chain 42161. */
export const arbitrum: Network = /* @__PURE__ */ evm(
  42161,
  'Arbitrum One',
  'arb1.arbitrum.io/rpc',
  'arbiscan.io',
)

/** Arbitrum Sepolia, chain 421614. A test network. */
export const arbitrumSepolia: Network = /* @__PURE__ */ evm(
  421614,
  'Arbitrum Sepolia',
  'sepolia-rollup.arbitrum.io/rpc',
  'sepolia.arbiscan.io',
  { testnet: true },
)

/** OP Mainnet, chain 10. */
export const optimism: Network = /* @__PURE__ */ evm(
  10,
  'OP Mainnet',
  'mainnet.optimism.io',
  'optimistic.etherscan.io',
)

/** OP Sepolia, chain 11155420. A test network. */
export const optimismSepolia: Network = /* @__PURE__ */ evm(
  11155420,
  'OP Sepolia',
  'sepolia.optimism.io',
  'optimism-sepolia.blockscout.com',
  { testnet: true },
)

/** Polygon, chain 137. */
export const polygon: Network = /* @__PURE__ */ evm(
  137,
  'Polygon',
  'polygon.drpc.org',
  'polygonscan.com',
  { currency: ['POL', 'POL'] },
)

/** Polygon Amoy, chain 80002. A test network. */
export const polygonAmoy: Network = /* @__PURE__ */ evm(
  80002,
  'Polygon Amoy',
  'polygon-amoy.drpc.org',
  'amoy.polygonscan.com',
  { currency: ['POL', 'POL'], testnet: true },
)

/** BNB Smart Chain, chain 56. */
export const bsc: Network = /* @__PURE__ */ evm(
  56,
  'BNB Smart Chain',
  '56.rpc.thirdweb.com',
  'bscscan.com',
  { currency: ['BNB', 'BNB'] },
)

/** BNB Smart Chain Testnet, chain 97. A test network. */
export const bscTestnet: Network = /* @__PURE__ */ evm(
  97,
  'BNB Smart Chain Testnet',
  'data-seed-prebsc-1-s1.bnbchain.org:8545',
  'testnet.bscscan.com',
  { currency: ['BNB', 'tBNB'], testnet: true },
)

/** Avalanche, chain 43114. */
export const avalanche: Network = /* @__PURE__ */ evm(
  43114,
  'Avalanche',
  'api.avax.network/ext/bc/C/rpc',
  'snowtrace.io',
  { currency: ['Avalanche', 'AVAX'] },
)

/** Avalanche Fuji, chain 43113. A test network. */
export const avalancheFuji: Network = /* @__PURE__ */ evm(
  43113,
  'Avalanche Fuji',
  'api.avax-test.network/ext/bc/C/rpc',
  'testnet.snowtrace.io',
  { currency: ['Avalanche Fuji', 'AVAX'], testnet: true },
)

/** Gnosis, chain 100. */
export const gnosis: Network = /* @__PURE__ */ evm(
  100,
  'Gnosis',
  'rpc.gnosischain.com',
  'gnosisscan.io',
  { currency: ['xDAI', 'XDAI'] },
)

/** Celo, chain 42220. */
export const celo: Network = /* @__PURE__ */ evm(42220, 'Celo', 'forno.celo.org', 'celoscan.io', {
  currency: ['CELO', 'CELO'],
})

/** Linea Mainnet, chain 59144. */
export const linea: Network = /* @__PURE__ */ evm(
  59144,
  'Linea Mainnet',
  'rpc.linea.build',
  'lineascan.build',
)

/** Scroll, chain 534352. */
export const scroll: Network = /* @__PURE__ */ evm(
  534352,
  'Scroll',
  'rpc.scroll.io',
  'scrollscan.com',
)

/** ZKsync Era, chain 324. */
export const zksync: Network = /* @__PURE__ */ evm(
  324,
  'ZKsync Era',
  'mainnet.era.zksync.io',
  'explorer.zksync.io',
)

/** Unichain, chain 130. */
export const unichain: Network = /* @__PURE__ */ evm(
  130,
  'Unichain',
  'mainnet.unichain.org',
  'uniscan.xyz',
)

/** Berachain, chain 80094. */
export const berachain: Network = /* @__PURE__ */ evm(
  80094,
  'Berachain',
  'rpc.berachain.com',
  'berascan.com',
  { currency: ['BERA Token', 'BERA'] },
)
