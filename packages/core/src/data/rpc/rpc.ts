import type { Network } from '../../contracts/network.ts'
import type { RpcRequest } from '../../contracts/providers.ts'
import type { Config } from '../../kernel/config.ts'
import type { NodeMemory } from './failover.ts'

export type NodeRequest = RpcRequest & { network: Network; signal?: AbortSignal | undefined }

export interface Rpc {
  /** The `rpcUrls` option; else the gateway, then the network's own default. */
  urls(network: Network): readonly string[]
  request(params: NodeRequest): Promise<unknown>
  readonly memory: NodeMemory
}

export function createRpc({ options }: Config, request: Rpc['request']): Rpc {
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

  return { urls, request, memory: new Map() }
}
