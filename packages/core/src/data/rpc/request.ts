import type { RpcRequest } from '../../contracts/providers.ts'
import type { Context } from '../../kernel/context.ts'
import { callNodes } from './call.ts'
import type { NodeRequest } from './rpc.ts'

/** Asks the app's `rpcUrls` for the network; else its adapter's own node; else the default ones. */
export function askNodes(
  { config, rpc }: Context,
  { network, signal, method, params }: NodeRequest,
): Promise<unknown> {
  const networkId = network.caipNetworkId
  const adapter = config.options.rpcUrls?.[networkId]
    ? undefined
    : config.adapters.get(network.chainNamespace)
  const transport =
    adapter?.rpc && (async (request: RpcRequest) => adapter.rpc?.({ ...request, network }))
  return callNodes(
    { urls: rpc.urls(network), networkId, memory: rpc.memory, signal, transport },
    { method, params },
  )
}
