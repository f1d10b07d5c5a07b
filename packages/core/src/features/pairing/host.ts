import type { PairingHost } from '../../contracts/pairing.ts'
import { disconnect } from '../../kernel/connection/disconnect.ts'
import type { Context } from '../../kernel/context.ts'
import { createAppSwitch } from './app-switch.ts'
import { beginPairing } from './run.ts'

export function createPairingHost(context: Context, connectorId: string): PairingHost {
  const { config, connections, networks, events, rpc } = context
  return {
    metadata: config.options.metadata,
    networks: config.networks,
    persistent: config.options.storage !== null,
    getNetwork: networks.current,
    rpc: rpc.request,
    alert: context.alert,
    on: events.on,
    begin: (params) => beginPairing(context, connectorId, params),
    prepareAppSwitch: createAppSwitch(context),
    changed: (namespace) => connections.sync(namespace),
    ended(namespace) {
      if (connections.get(namespace)?.connectorId === connectorId)
        disconnect(context, namespace).catch(() => {})
    },
  }
}
