import type { Chain } from '../chains/chains.ts'

/** Names are in ENS normal form. `undefined` means "none"; a source that cannot tell throws. */
export interface NameSource {
  /** Whether it keeps this name itself: no other source is asked, and no forward check is needed. */
  owns?(name: string): boolean
  /** Whether a name that it keeps has an address on an EVM chain, served here or not. */
  resolvesOn?(name: string, chainId: number): Promise<boolean>
  /** The name that an address claims. The caller checks it forward. */
  getName(address: string): Promise<string | undefined>
  /** Where to pay the name on an EVM chain; with no chain, its Ethereum address. */
  getAddress(name: string, chain?: Chain): Promise<string | undefined>
  /** The image's own URI. */
  getAvatar(name: string, address: string): Promise<string | undefined>
}
