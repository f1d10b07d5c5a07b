import * as z from 'zod/mini'
import {
  addressSchema,
  baseUnitsSchema,
  caipAddressSchema,
  chainIdSchema,
  decimalsSchema,
  imageUrlSchema,
  numericSchema,
} from './fields.ts'
import { defineRoute } from './route.ts'

const params = z.object({ address: addressSchema })
const query = {
  chainId: chainIdSchema,
  /** Any value skips the gateway's cache. */
  forceUpdate: z.optional(z.string()),
}
const cursor = z.optional(z.string().check(z.maxLength(2000)))
/** The next page's cursor. A page may be empty and still have one. */
const next = z.nullable(z.string())
/** Present when the source could not see everything, so that entries may be missing. */
const partial = z.optional(z.boolean())
const usd = z.optional(z.literal('usd'))
/** `verified` marks the native token and those on the operator's list. */
const flags = z.object({ is_spam: z.boolean(), verified: z.boolean() })

const tokenBalance = z.object({
  name: z.string(),
  symbol: z.string(),
  chainId: chainIdSchema,
  /** The contract or mint; absent for the native token. */
  address: z.optional(addressSchema),
  amount: baseUnitsSchema,
  quantity: z.object({ decimals: decimalsSchema, numeric: numericSchema }),
  /** In US dollars, like `value`. Both are absent when the price is unknown. */
  price: z.optional(z.number()),
  value: z.optional(z.number()),
  iconUrl: z.optional(imageUrlSchema),
  flags,
})

const nft = z.object({
  address: addressSchema,
  /** Empty on Solana, where the mint is the token. */
  tokenId: z.string(),
  standard: z.enum(['erc721', 'erc1155', 'spl']),
  name: z.optional(z.string()),
  collection: z.optional(z.string()),
  imageUrl: z.optional(imageUrlSchema),
  flags,
})

/** One of the two is present. */
const asset = {
  fungible_info: z.optional(
    z.object({
      name: z.string(),
      symbol: z.string(),
      address: z.optional(addressSchema),
      decimals: decimalsSchema,
      iconUrl: z.optional(imageUrlSchema),
      flags,
    }),
  ),
  nft_info: z.optional(nft),
}

const transfer = z.object({
  direction: z.enum(['in', 'out', 'self']),
  from: z.optional(addressSchema),
  to: z.optional(addressSchema),
  amount: baseUnitsSchema,
  quantity: z.object({ numeric: numericSchema }),
  ...asset,
})

const approval = z.object({
  spender: addressSchema,
  /** Zero takes an approval back. */
  amount: baseUnitsSchema,
  /** Any amount of a token, or every item of a collection. */
  unlimited: z.optional(z.boolean()),
  ...asset,
})

const historyItem = z.object({
  /** The transaction's hash or signature. */
  id: z.string(),
  metadata: z.object({
    /** ISO 8601; null while pending. */
    minedAt: z.nullable(z.string()),
    chain: chainIdSchema,
    /**
     * `send`, `receive`, `trade`, `wrap`, `unwrap`, `buy`, `sell`, `mint`, `burn`, `approve`,
     * `revoke`, `deploy` or `execute`. A source may give others, such as `deposit`, `withdraw`,
     * `borrow`, `repay` and `claim`.
     */
    operationType: z.string(),
    status: z.enum(['confirmed', 'failed', 'pending']),
    sentFrom: z.optional(addressSchema),
    sentTo: z.optional(addressSchema),
    /** In the native token; present when this account paid it. */
    fee: z.optional(baseUnitsSchema),
  }),
  /** A failed transaction lists what it tried to move. */
  transfers: z.array(transfer),
  /** What the account's own calls allowed others to spend. */
  approvals: z.optional(z.array(approval)),
  /** Present when a contract may have paid the account native tokens that the source cannot see. */
  partial: z.optional(z.boolean()),
})

export type TokenBalance = z.output<typeof tokenBalance>
export type Nft = z.output<typeof nft>
export type HistoryItem = z.output<typeof historyItem>
export type HistoryTransfer = z.output<typeof transfer>

export const balanceRoute = defineRoute({
  method: 'GET',
  path: '/v1/account/:address/balance',
  summary: 'The native balance, even when zero, then each token held, most valuable first',
  params,
  query: z.object({ ...query, currency: usd }),
  response: z.object({ balances: z.array(tokenBalance), partial }),
})

export const historyRoute = defineRoute({
  method: 'GET',
  path: '/v1/account/:address/history',
  summary: 'A page of transactions, newest first. With onramp, the purchases from that provider',
  params,
  query: z.object({ ...query, cursor, onramp: z.optional(z.enum(['coinbase', 'meld'])) }),
  response: z.object({ data: z.array(historyItem), next, partial }),
})

export const nftsRoute = defineRoute({
  method: 'GET',
  path: '/v1/account/:address/nfts',
  summary: 'A page of the NFTs held',
  params,
  query: z.object({ ...query, cursor }),
  response: z.object({ data: z.array(z.extend(nft, { amount: baseUnitsSchema })), next, partial }),
})

export const priceRoute = defineRoute({
  method: 'POST',
  path: '/v1/fungible/price',
  summary: 'Prices in US dollars. eip155:1:native names a native token; unknown ones are left out',
  body: z.object({ currency: usd, addresses: z.array(caipAddressSchema).check(z.maxLength(100)) }),
  response: z.object({
    fungibles: z.array(z.object({ address: caipAddressSchema, price: z.number() })),
  }),
})
