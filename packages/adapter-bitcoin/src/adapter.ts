import type { AdapterHost, BitcoinProvider, ChainAdapter } from '@latchkey/core'
import { lazy } from '@latchkey/core/internal'
import type { BitcoinConnection } from './connection.ts'
import { discoverWallets } from './discover.ts'

const opening = lazy(async () => (await import('./connection.ts')).openConnection)
const reads = lazy(() => import('./reads.ts'))

/**
 * Connects Bitcoin wallets: Xverse, Leather, UniSat, OKX, any Wallet Standard wallet, and any
 * connector that gives a `BitcoinProvider`.
 *
 * @example
 * createLatchkey({ metadata, networks: [bitcoin], adapters: [bitcoinAdapter()] })
 */
export function bitcoinAdapter(): ChainAdapter<'bip122'> {
  let host: AdapterHost
  /** By connector. A review has to know whether the wallet picks its own fee. */
  const opened = new Map<string, BitcoinConnection>()
  return {
    namespace: 'bip122',
    type: 'bitcoin',
    hasActivity: true,
    hasNfts: false,
    attach(given) {
      host = given
    },
    start: () => discoverWallets(host),
    async connect({ connector, ...params }) {
      // The connector goes first: it may need the click to open a window.
      const [provider, openConnection] = await Promise.all([
        connector.connect(params),
        opening.load(),
      ])
      return openConnection(
        { host, opened },
        connector,
        provider as BitcoinProvider | undefined,
        params,
      )
    },
    loadLedger: async () => (await reads.load()).loadLedger(host, opened),
    getBalance: async (params) => (await reads.load()).getBalance(host, params),
  }
}
