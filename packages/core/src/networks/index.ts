// The default RPC of each network is a public one: fine for trying things, not for production.

export { defineNetwork, type Network, type NetworkInput } from '../contracts/network.ts'
export * from './bitcoin.ts'
export * from './evm.ts'
export * from './solana.ts'
