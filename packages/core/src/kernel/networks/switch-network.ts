import { LatchkeyError } from '../../base/error.ts'
import { runRequest } from '../connection/run-request.ts'
import { untilRestored } from '../connection/until-restored.ts'
import type { Context } from '../context.ts'
import type { NetworkReference } from './networks.ts'

export interface SwitchNetworkParams {
  network: NetworkReference
  signal?: AbortSignal | undefined
}

export async function switchNetwork(
  context: Context,
  { network: reference, signal }: SwitchNetworkParams,
): Promise<void> {
  const { state, networks, connections } = context
  const network = networks.find(reference)
  if (!network) {
    await context.alert('networkNotFound')
    const name = typeof reference === 'object' ? reference?.name : reference
    throw new LatchkeyError(
      'NETWORK_NOT_FOUND',
      `Network ${name} is not configured. Add it to \`networks\` in createLatchkey.`,
    )
  }
  const { chainNamespace: namespace, caipNetworkId: networkId } = network
  await untilRestored(context, namespace)

  if (state.accounts[namespace]?.status !== 'connected') context.connect.prefer(network)
  else if (state.networkIds[namespace] !== networkId) {
    state.switchingTo = networkId
    try {
      await runRequest(context, { namespace, signal }, async ({ connection, signal }) => {
        if (connection.switchNetwork) await connection.switchNetwork({ network, signal })
        const reported = connection.getState()?.networkId
        if (reported && reported !== networkId)
          throw new LatchkeyError('SWITCH_FAILED', `The wallet did not switch to ${network.name}`)
      })
    } finally {
      if (state.switchingTo === networkId) state.switchingTo = undefined
    }
  }
  connections.sync(namespace, networkId)
  networks.activate(namespace)
}
