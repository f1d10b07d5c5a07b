import { loaded } from '../../base/wait.ts'
import type { Network } from '../../contracts/network.ts'
import type { RpcRequest } from '../../contracts/providers.ts'
import type { Config } from '../../kernel/config.ts'
import type { NodeMemory } from './failover.ts'

export interface Rpc {
  /** The `rpcUrls` option; else the gateway, then the network's own default. */
  urls(network: Network): readonly string[]
  request(
    params: RpcRequest & { network: Network; signal?: AbortSignal | undefined },
  ): Promise<unknown>
}

export function createRpc({ options, adapters }: Config): Rpc {
  function urls({ caipNetworkId, chainNamespace, rpcUrls }: Network): readonly string[] {
    const own = options.rpcUrls?.[caipNetworkId]
    if (own) return [own].flat()
    // Bitcoin is read through Esplora, which is not JSON-RPC.
    if (!options.gatewayUrl || chainNamespace === 'bip122') return rpcUrls.default.http
    const query = new URLSearchParams({
      chainId: caipNetworkId,
      projectId: options.projectId ?? '',
    })
    return [`${options.gatewayUrl.replace(/\/$/, '')}/v1/?${query}`, ...rpcUrls.default.http]
  }

  const memory: NodeMemory = new Map()
  return {
    urls,
    async request({ network, signal, method, params }) {
      const { callNodes } = await loaded(import('./call.ts'))
      const networkId = network.caipNetworkId
      const adapter = options.rpcUrls?.[networkId]
        ? undefined
        : adapters.get(network.chainNamespace)
      const transport =
        adapter?.rpc && (async (request: RpcRequest) => adapter.rpc?.({ ...request, network }))
      return callNodes(
        { urls: urls(network), networkId, memory, signal, transport },
        { method, params },
      )
    },
  }
}
