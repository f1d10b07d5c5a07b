import { defineNetwork, type Network } from '../contracts/network.ts'

function cluster(id: string, name: string, slug: string): Network {
  const testnet = slug !== 'mainnet-beta'
  const url = `https://explorer.solana.com${testnet ? `?cluster=${slug}` : ''}`
  return defineNetwork({
    id,
    name,
    chainNamespace: 'solana',
    nativeCurrency: { name: 'Solana', symbol: 'SOL', decimals: 9 },
    rpcUrls: { default: { http: [`https://api.${slug}.solana.com`] } },
    blockExplorers: { default: { name: 'Solana Explorer', url } },
    testnet,
  })
}

/** Solana. */
export const solana: Network = /* @__PURE__ */ cluster(
  '5eykt4UsFv8P8NJdTREpY1vzqKqZKvdp',
  'Solana',
  'mainnet-beta',
)

/** Solana Devnet. A test network. */
export const solanaDevnet: Network = /* @__PURE__ */ cluster(
  'EtWTRABZaYq6iMfeYKouRu166VU2xqa1',
  'Solana Devnet',
  'devnet',
)

/** Solana Testnet. A test network. */
export const solanaTestnet: Network = /* @__PURE__ */ cluster(
  '4uhcVJyU9pJkvQyS88uRDiswHXSCkY3z',
  'Solana Testnet',
  'testnet',
)
