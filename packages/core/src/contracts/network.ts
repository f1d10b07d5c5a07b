import type { CaipNetworkId, Namespace } from '../base/caip.ts'

/** What `networks` accepts: a built-in network, a viem chain, or an object of this shape. */
export interface NetworkInput {
  /** The chain id on eip155; elsewhere the CAIP-2 reference. */
  readonly id: number | string
  readonly name: string
  /** Defaults to `eip155`. */
  readonly chainNamespace?: Namespace | undefined
  readonly nativeCurrency: {
    readonly name: string
    readonly symbol: string
    readonly decimals: number
  }
  /** JSON-RPC nodes; on bip122, Esplora base URLs. */
  readonly rpcUrls: { readonly default: { readonly http: readonly string[] } }
  readonly blockExplorers?:
    | { readonly default: { readonly name: string; readonly url: string } }
    | undefined
  readonly assets?: { readonly imageId?: string; readonly imageUrl?: string } | undefined
  readonly testnet?: boolean | undefined
}

/** A network with its namespace and CAIP-2 id filled in. */
export interface Network extends NetworkInput {
  readonly chainNamespace: Namespace
  readonly caipNetworkId: CaipNetworkId
}

/**
 * Completes a network with its namespace and CAIP-2 id.
 *
 * @example
 * const local = defineNetwork({ id: 31337, name: 'Local', nativeCurrency, rpcUrls })
 */
export function defineNetwork<const Input extends NetworkInput>(input: Input): Input & Network {
  const chainNamespace = input.chainNamespace ?? 'eip155'
  return { ...input, chainNamespace, caipNetworkId: `${chainNamespace}:${input.id}` }
}
