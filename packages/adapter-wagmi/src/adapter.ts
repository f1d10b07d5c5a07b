import {
  type AdapterHost,
  type ChainAdapter,
  type Connection,
  type ConnectParams,
  LatchkeyError,
} from '@latchkey/core'
import { evmCapabilities } from '@latchkey/core/evm'
import { development } from '@latchkey/core/internal'
import type { Config, Connector } from 'wagmi'
import { bridge, bridgeType } from './bridge.ts'
import { projectConnection } from './connection.ts'
import { createDiscovery, type Discovery } from './discovery.ts'
import {
  addConnector,
  checkShape,
  currentConnector,
  guard,
  keepCurrentFirst,
  removeConnector,
  wasRestored,
} from './internals.ts'
import { connecting, linking } from './load.ts'
import { watchSpending } from './watch.ts'

/** What `wagmiAdapter` takes. */
export interface WagmiAdapterOptions {
  /** The app's own config. Its transports, storage, connectors and live connection are kept. */
  config: Config
}

/**
 * Serves eip155 through wagmi 2 or 3. wagmi's store owns the account and the chain, so the app's
 * hooks and the modal agree whichever side acted.
 *
 * @example
 * createLatchkey({ adapters: [wagmiAdapter({ config })], … })
 */
export function wagmiAdapter(options: WagmiAdapterOptions): ChainAdapter<'eip155'> {
  const config = options?.config
  if (development && !config?.chains)
    throw new LatchkeyError(
      'INVALID_CONFIG',
      'wagmiAdapter needs { config }. Pass the result of wagmi’s createConfig().',
    )
  let host: AdapterHost
  let discovery: Discovery
  const projections = new WeakMap<Connector, Connection<'eip155'>>()
  /** Requests that core made and is waiting for, by connector id. */
  const attempts = new Map<string, ConnectParams>()

  function project(connector: Connector): Connection<'eip155'> {
    const connection =
      projections.get(connector) ??
      projectConnection(config, connector, () => discovery.rowId(connector))
    projections.set(connector, connection)
    watchSpending(connector, host)
    if (config.state.connections.has(connector.uid)) guard(config, connector).choose()
    return connection
  }

  return {
    namespace: 'eip155',
    type: 'wagmi',
    preload: () => Promise.all([connecting.load(), host.connectors.length && linking.load()]),

    attach(newHost) {
      if (development) checkShape(config)
      host = newHost
      discovery = createDiscovery(config, host)
      const missing = host.networks.find(
        ({ id }) => !config.chains.some((c) => c.id === Number(id)),
      )
      if (missing)
        throw new LatchkeyError(
          'INVALID_CONFIG',
          `${missing.name} (chain ${missing.id}) is in \`networks\` but not in the wagmi config. Add it to \`chains\` and \`transports\` in createConfig.`,
        )
      // Left by an earlier client on this config, as after a hot reload. Their links are that client's.
      for (const earlier of config.connectors)
        if (earlier.type === bridgeType) removeConnector(config, earlier)
      // Now, because WagmiProvider reconnects as it first renders.
      for (const source of host.connectors) {
        if (development && config.connectors.some(({ id }) => id === source.id))
          throw new LatchkeyError(
            'INVALID_CONFIG',
            `Both wagmi and Latchkey have a connector "${source.id}". Remove one of them.`,
          )
        addConnector(
          config,
          bridge(source, host, () => attempts.get(source.id)),
        )
      }
      for (const connector of config.connectors) guard(config, connector)
    },

    start() {
      const stopDiscovery = discovery.start()
      const follow = (restored: boolean): void => {
        keepCurrentFirst(config)
        const connector = currentConnector(config)
        if (connector && attempts.get(connector.id)?.silent !== false)
          host.adopt(project(connector), { restored })
      }
      const unsubscribe = config.subscribe(
        () => currentConnector(config),
        () => follow(wasRestored(config)),
      )
      follow(true)
      return () => {
        stopDiscovery()
        unsubscribe()
      }
    },

    async connect({ connector: { id, name }, ...params }) {
      const connector = config.connectors.find((candidate) => candidate.id === id)
      if (!connector) throw new LatchkeyError('WALLET_NOT_FOUND', `${name} was not found`)
      attempts.set(id, params)
      try {
        const { prompt, restore } = await connecting.load()
        const result = await (params.silent ? restore : prompt)(config, connector, params)
        return result && project(result)
      } finally {
        if (attempts.get(id) === params) attempts.delete(id)
      }
    },

    ...evmCapabilities(() => host),

    rpc: async ({ network, method, params }) =>
      config.getClient({ chainId: Number(network.id) }).request({ method, params } as never),
  }
}
