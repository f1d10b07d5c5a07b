export const namespaces = ['eip155', 'solana', 'bip122', 'polkadot', 'cosmos'] as const

/** A kind of chain, as CAIP-2 names it: `eip155` is EVM, and `bip122` is Bitcoin. */
export type Namespace = (typeof namespaces)[number]
/** CAIP-2, such as `eip155:1`. */
export type CaipNetworkId = `${Namespace}:${string}`
/** CAIP-10, such as `eip155:1:0xab16…`. */
export type CaipAddress = `${CaipNetworkId}:${string}`

export function isNamespace(value: unknown): value is Namespace {
  return namespaces.includes(value as Namespace)
}
