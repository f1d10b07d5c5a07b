import { type AdapterHost, type ChainAdapter, LatchkeyError } from '@latchkey/core'
import { loaded } from '@latchkey/core/adapter'
import { discoverEvmWallets, evmCapabilities } from '@latchkey/core/evm'
import type { Library } from './library.ts'

export function createAdapter(library: Library<unknown>): ChainAdapter<'eip155'> {
  let host: AdapterHost
  return {
    namespace: 'eip155',
    type: library.type,
    attach(given) {
      host = given
    },
    start: () => discoverEvmWallets(host.setDiscovered),
    async connect({ connector, ...params }) {
      // The connector goes first: it may need the click to open a window.
      const [provider, { openConnection }, { toChecksum }] = await Promise.all([
        connector.connect(params),
        loaded(import('./connection.ts')),
        loaded(library.address()),
      ])
      if (provider)
        return openConnection({ library, toChecksum, connector, provider, host }, params)
      if (params.silent) return undefined
      throw new LatchkeyError('WALLET_NOT_FOUND', `${connector.name} was not found`)
    },
    ...evmCapabilities(() => host),
    async getBalance({ address, network, signal }) {
      const params = [address, 'latest']
      return BigInt(
        (await host.rpc({ network, signal, method: 'eth_getBalance', params })) as string,
      )
    },
  }
}
