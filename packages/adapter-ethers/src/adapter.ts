import type { AdapterHost, ChainAdapter } from '@latchkey/core'
import { loaded } from '@latchkey/core/adapter'
import { discoverEvmWallets, evmCapabilities } from '@latchkey/core/evm'
import { lazy } from '@latchkey/core/internal'
import type { Library } from './library.ts'

const opening = lazy(async () => (await import('./connection.ts')).openConnection)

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
      const [provider, openConnection, parts] = await Promise.all([
        connector.connect(params),
        opening.load(),
        loaded(library.load()),
      ])
      return openConnection({ library: parts, connector, provider, host }, params)
    },
    ...evmCapabilities(() => host),
  }
}
