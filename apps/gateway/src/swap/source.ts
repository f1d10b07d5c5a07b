import type { Hex } from 'viem'
import type { Token } from '../sources/source.ts'

/** Addresses are in lower case. A missing token is the native one. */
export interface Trade {
  user: Hex
  from: Hex | undefined
  to: Hex | undefined
  amount: bigint
}

export interface Offer {
  label: string
  toAmount: bigint
  /** In the token sold. */
  fee: bigint
  gas: bigint
  priceImpact: number | null
  spender: Hex | null
  /** The call, which reverts below `minimum`. `undefined` once the price no longer reaches it. */
  build(minimum: bigint): Promise<{ to: Hex; data: Hex; value: bigint } | undefined>
}

/** One place to trade, on one chain. It throws when it cannot tell. */
export interface SwapSource {
  name: string
  /** Where one contract takes every approval. */
  spender?: Hex
  listTokens(): Promise<(Token & { verified: boolean })[]>
  /** `undefined` means that there is no route. A `firm` quote is about to be built. */
  quote(trade: Trade, firm: boolean): Promise<Offer | undefined>
}
