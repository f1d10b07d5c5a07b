import { loaded } from '../../base/wait.ts'
import type { Network } from '../../contracts/network.ts'
import type { RpcRequest } from '../../contracts/providers.ts'
import type { Config } from '../../kernel/config.ts'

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

  const failedAt = new Map<string, number>()
  return {
    urls,
    async request({ network, signal, method, params }) {
      const { callNodes, callTransport } = await loaded(import('./call.ts'))
      const adapter = adapters.get(network.chainNamespace)
      return adapter?.rpc && !options.rpcUrls?.[network.caipNetworkId]
        ? callTransport(adapter.rpc({ network, method, params }), signal)
        : callNodes(urls(network), { method, params }, signal, failedAt)
    },
  }
}
