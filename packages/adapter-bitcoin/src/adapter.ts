import {
  type AdapterHost,
  type BitcoinProvider,
  type ChainAdapter,
  LatchkeyError,
} from '@latchkey/core'
import { loaded } from '@latchkey/core/adapter'
import type { BitcoinConnection } from './connection.ts'
import { discoverWallets } from './discover.ts'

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
      const [provider, { openConnection }] = await Promise.all([
        connector.connect(params),
        loaded(import('./connection.ts')),
      ])
      if (provider) {
        const connection = await openConnection(
          host,
          connector,
          provider as BitcoinProvider,
          params,
        )
        opened.delete(connector.id)
        opened.set(connector.id, connection)
        return connection
      }
      if (params.silent) return undefined
      throw new LatchkeyError('WALLET_NOT_FOUND', `${connector.name} was not found`)
    },
    loadLedger: async () => (await loaded(import('./ledger/ledger.ts'))).createLedger(host, opened),
    async getBalance({ address, network, signal }) {
      const { createEsplora } = await loaded(import('./esplora.ts'))
      return createEsplora(host, { network, signal }).getBalance(address)
    },
  }
}
