import type { AdapterHost, ChainAdapter, StandardWallet } from '@latchkey/core'
import { lazy } from '@latchkey/core/internal'
import { discoverWallets } from './discover.ts'

const opening = lazy(async () => (await import('./connection.ts')).openConnection)
const reads = lazy(() => import('./reads.ts'))

/**
 * Connects Solana wallets: every installed Wallet Standard wallet, and any connector that gives one.
 *
 * @example
 * createLatchkey({ metadata, networks: [solana], adapters: [solanaAdapter()] })
 */
export function solanaAdapter(): ChainAdapter<'solana'> {
  let host: AdapterHost
  return {
    namespace: 'solana',
    type: 'solana',
    hasActivity: true,
    attach(given) {
      host = given
    },
    start: () => discoverWallets(host.setDiscovered),
    async connect({ connector, ...params }) {
      // The connector goes first: it may need the click to open a window.
      const [wallet, openConnection] = await Promise.all([
        connector.connect(params),
        opening.load(),
      ])
      return openConnection(host, connector, wallet as StandardWallet | undefined, params)
    },
    loadLedger: async () => (await reads.load()).loadLedger(host),
    getBalance: async (params) => (await reads.load()).getBalance(host, params),
  }
}
