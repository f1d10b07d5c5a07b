import {
  type AdapterHost,
  type ChainAdapter,
  LatchkeyError,
  type StandardWallet,
} from '@latchkey/core'
import { loaded } from '@latchkey/core/adapter'
import { discoverWallets } from './discover.ts'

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
      const [wallet, { openConnection }] = await Promise.all([
        connector.connect(params),
        loaded(import('./connection.ts')),
      ])
      if (wallet) return openConnection(host, connector.id, wallet as StandardWallet, params)
      if (params.silent) return undefined
      throw new LatchkeyError('WALLET_NOT_FOUND', `${connector.name} was not found`)
    },
    loadLedger: async () => (await loaded(import('./ledger/ledger.ts'))).createLedger(host),
    async getBalance({ address, network, signal }) {
      const params = [address, { commitment: 'confirmed' }]
      const answer = await host.rpc({ network, signal, method: 'getBalance', params })
      return BigInt((answer as { value: number | bigint }).value)
    },
  }
}
