import * as z from 'zod'
import { systemAddress } from '../evm-rpc/events.ts'
import type { Collectible, Token } from '../source.ts'

// Instances run many versions, so only what an amount depends on is required.
const text = z.string().optional().catch(undefined)
const address = z
  .string()
  .regex(/^0x[\da-f]{40}$/i)
  .toLowerCase()
const party = z.object({ hash: address }).nullish()
const amount = z
  .string()
  .regex(/^\d{1,78}$/)
  .transform(BigInt)
const price = z.coerce.number().positive().optional().catch(undefined)
const time = z.string().pipe(z.coerce.date()).nullish()

const token = z.object({
  address_hash: address.optional(),
  address: address.optional(),
  name: text,
  symbol: text,
  decimals: z
    .string()
    .regex(/^\d+$/)
    .transform(Number)
    .pipe(z.number().max(255))
    .optional()
    .catch(undefined),
  type: text,
  exchange_rate: price,
  icon_url: text,
  reputation: text,
})

const instance = z.object({
  image_url: text,
  metadata: z.object({ name: text }).optional().catch(undefined),
})

export const addressShape = z.object({ exchange_rate: price })
export const tokenBalancesShape = z.array(z.object({ token, value: amount.nullable() }))
export const nftShape = instance.extend({ id: z.string(), token, value: amount.nullish() })

const placed = { block_number: z.int().nullish(), timestamp: time, from: party, to: party }

export const transactionShape = z.object({
  ...placed,
  hash: z.string(),
  status: text,
  value: amount,
  method: text,
  raw_input: z
    .string()
    .regex(/^0x[\da-f]*$/i)
    .optional()
    .catch(undefined),
  fee: z.object({ value: amount }).optional().catch(undefined),
  created_contract: party,
})

export const transferShape = z.object({
  ...placed,
  transaction_hash: z.string(),
  token,
  total: z
    .object({ value: amount.nullish(), token_id: text, token_instance: instance.nullish() })
    .nullish(),
})

export const internalShape = z.object({
  ...placed,
  transaction_hash: z.string(),
  value: amount,
  type: text,
  success: z.boolean().nullish(),
})

export const pageParams = z.record(
  z.string(),
  z.union([z.string(), z.number(), z.boolean(), z.null()]),
)
export type PageParams = z.output<typeof pageParams>

export interface ListPage<Item> {
  items: Item[]
  next_page_params?: PageParams | null | undefined
  /** The instance has yet to trace some of these blocks. */
  isBehind?: boolean
}

const status = z.unknown().optional()

export function pageOf<Item>(item: z.ZodType<Item>): z.ZodType<ListPage<Item>> {
  return z
    .object({
      items: z.array(item),
      next_page_params: pageParams.nullish(),
      status,
      meta: z.object({ status }).optional().catch(undefined),
    })
    .transform(({ meta, status = meta?.status, ...page }) => ({ ...page, isBehind: status === 2 }))
}

/** `undefined` for an NFT, and for a token whose amounts cannot be read. */
export function toToken(found: z.output<typeof token>): Token | undefined {
  const { address_hash: address = found.address, symbol = '?', name = symbol, decimals } = found
  if (!address || decimals === undefined || found.type !== 'ERC-20') return undefined
  // EIP-7708's logs look like a token's. Those transfers are in the other lists already.
  if (address === systemAddress) return undefined
  return {
    address,
    name,
    symbol,
    decimals,
    logoURI: found.icon_url,
    isSpam: found.reputation === 'scam',
  }
}

export function toCollectible(
  found: z.output<typeof token>,
  tokenId: string | undefined,
  details: z.output<typeof instance> | null | undefined,
): Collectible | undefined {
  const address = found.address_hash ?? found.address
  if (!address || tokenId === undefined) return undefined
  return {
    address,
    tokenId,
    standard: found.type === 'ERC-1155' ? 'erc1155' : 'erc721',
    name: details?.metadata?.name,
    collection: found.name,
    image: details?.image_url,
    isSpam: found.reputation === 'scam',
  }
}
