import { watchRequest } from '../kernel/connection/requests.ts'
import type { Context } from '../kernel/context.ts'
import { later } from './load-later.ts'

export function attachAdapters(context: Context): void {
  const { config, state, connectors, connections, restore, rpc } = context
  for (const { id, pairing } of config.options.connectors ?? [])
    pairing?.attach(async () => (await later.load()).createPairingHost(context, id))
  for (const [namespace, adapter] of config.adapters)
    adapter.attach({
      networks: config.networks.filter((network) => network.chainNamespace === namespace),
      connectors: config.options.connectors?.filter((c) => c.namespaces.includes(namespace)) ?? [],
      setDiscovered(found) {
        connectors.setDiscovered(namespace, found)
        restore.retry()
      },
      adopt(connection, params) {
        const restored = params?.restored ?? state.accounts[namespace]?.status === 'reconnecting'
        connections.hold(namespace, connection, { restored })
        restore.cancel(namespace)
        if (state.attempt?.namespace === namespace) context.connect.cancel()
      },
      getNetwork: () => context.networks.current(namespace),
      storage: context.storage,
      watch: (request, answer) => watchRequest(context, request, answer),
      getRpcUrls: rpc.urls,
      rpc: rpc.request,
    })
}
