import { HttpError, type Logger, upstreamUnavailable } from '@latchkey/server'
import type { Chain } from '../chains/chains.ts'
import type { FetchPublic } from '../outbound/fetch-public.ts'
import type { Settings } from '../settings.ts'

export interface Token {
  /** Absent for the native token. */
  address?: string | undefined
  name: string
  symbol: string
  decimals: number
  logoURI?: string | undefined
  isSpam?: boolean | undefined
}

export interface Collectible {
  address: string
  tokenId: string
  standard: 'erc721' | 'erc1155' | 'spl'
  name?: string | undefined
  collection?: string | undefined
  image?: string | undefined
  isSpam?: boolean | undefined
}

export interface Holding {
  token: Token
  amount: bigint
  /** In US dollars, where the source has one. */
  price?: number | undefined
}

export type Asset = { token: Token } | { nft: Collectible }

export type Movement = {
  from?: string | undefined
  to?: string | undefined
  amount: bigint
} & Asset

export type Approval = { spender: string; amount: bigint; unlimited?: boolean | undefined } & Asset

export interface Transaction {
  id: string
  minedAt: Date | undefined
  status: 'confirmed' | 'failed' | 'pending'
  /** Who signed it, where the source knows. For a user operation, that is its account. */
  from?: string | undefined
  to?: string | undefined
  fee?: bigint | undefined
  /** What it set out to do, for when its movements do not tell. */
  kind?: 'approve' | 'deploy' | 'trade' | 'wrap' | 'unwrap' | undefined
  /** Only those into or out of the account. */
  movements: Movement[]
  approvals?: Approval[] | undefined
  /** A contract may have paid the account native tokens that are not among the movements. */
  partial?: boolean | undefined
}

export interface Page<Item> {
  items: Item[]
  next: string | undefined
  /** Items may be missing. */
  partial?: boolean | undefined
}

/**
 * Where a chain's account data comes from. Addresses are normalised both ways. A source that
 * cannot tell throws, or marks its answer as partial. It never passes a short list off as whole.
 */
export interface AccountSource {
  /** The native token first. */
  getHoldings(address: string): Promise<Omit<Page<Holding>, 'next'>>
  getHistory(address: string, cursor: string | undefined): Promise<Page<Transaction>>
  getNfts(
    address: string,
    cursor: string | undefined,
  ): Promise<Page<Collectible & { amount: bigint }>>
}

export interface SourceContext {
  chain: Omit<Chain, 'source'>
  settings: Settings
  fetchPublic: FetchPublic
  log: Logger
  now(): number
}

/** However an upstream fails, the client gets a 503. */
export function orUnavailable<Value>(answer: Promise<Value>): Promise<Value> {
  return answer.catch((error) => {
    throw error instanceof HttpError ? error : upstreamUnavailable(error)
  })
}
