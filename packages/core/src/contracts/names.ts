import type { Network } from './network.ts'

/** The name and the picture of an address. */
export interface Profile {
  readonly name: string
  readonly avatar?: string | undefined
}

interface NameScope {
  network: Network
  signal: AbortSignal
}

/** Names read from nodes. A look-up gives `undefined` for no record, and rejects on an outage. */
export interface NameService {
  /** The name's one normal form, or `undefined` if it is not a valid name. */
  normalize(name: string): Promise<string | undefined>
  /** Where to pay a name on this network. */
  resolve(params: NameScope & { name: string }): Promise<string | undefined>
  /** An address's own name, only if that name resolves back to it. */
  lookUp(params: NameScope & { address: string }): Promise<Profile | undefined>
}
