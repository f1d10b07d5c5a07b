export type { Anvil, AnvilOptions, EvmNetwork } from './anvil.ts'
export { startAnvil, startEvmChains } from './anvil.ts'
export { devMnemonic } from './keys.ts'
export { type NodeBehaviour, type PublicNode, startPublicNode } from './public-node.ts'
