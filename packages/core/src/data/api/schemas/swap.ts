import * as z from 'zod/mini'
import { baseUnitsSchema, chainIdSchema, decimalsSchema, imageUrlSchema } from './fields.ts'
import { defineRoute } from './route.ts'

const address = z.string().check(z.regex(/^0x[\da-fA-F]{40}$/, 'must be an EVM address'))
const asset = z
  .string()
  .check(
    z.regex(
      /^eip155:\d{1,15}:(native|0x[\da-fA-F]{40})$/,
      'must be a token such as eip155:1:0x… or eip155:1:native',
    ),
  )
const source = z.string().check(z.maxLength(32))
const call = z.object({
  to: address,
  data: z.string().check(z.regex(/^0x[\da-fA-F]*$/)),
  value: baseUnitsSchema,
})
const trade = { userAddress: address, from: asset, to: asset, amount: baseUnitsSchema }

const quote = z.object({
  source,
  /** For a visitor, such as `Uniswap v3`. */
  label: z.string(),
  toAmount: baseUnitsSchema,
  /** What pools and the source keep, in the token sold. `toAmount` is already net of it. */
  fee: baseUnitsSchema,
  /** An estimate, in the native token, for the swap without its approval. */
  networkFee: baseUnitsSchema,
  /** A fraction, fees aside; null where the source cannot say. */
  priceImpact: z.nullable(z.number()),
  /** The contract to approve; null where none is needed. */
  spender: z.nullable(address),
})

const token = z.object({
  address: z.optional(address),
  name: z.string(),
  symbol: z.string(),
  decimals: decimalsSchema,
  iconUrl: z.optional(imageUrlSchema),
  verified: z.boolean(),
})

export const swapTokensRoute = defineRoute({
  method: 'GET',
  path: '/v1/convert/tokens',
  summary: 'The tokens on offer for swaps, the native one first',
  query: z.object({ chainId: chainIdSchema }),
  response: z.object({ tokens: z.array(token) }),
})

export const swapTokenRoute = defineRoute({
  method: 'GET',
  path: '/v1/convert/token',
  summary: 'Any ERC-20 token by its address, as its contract describes it',
  query: z.object({ token: asset }),
  response: z.object({
    token: z.extend(token, {
      address,
      /** It has the symbol of a verified or native token, but is another one. */
      lookalike: z.boolean(),
    }),
  }),
})

export const swapQuotesRoute = defineRoute({
  method: 'GET',
  path: '/v1/convert/quotes',
  summary: 'One quote from each source that has a route, best first. Never cached',
  query: z.object({ ...trade, gasPrice: z.optional(baseUnitsSchema) }),
  response: z.object({ quotes: z.array(quote) }),
})

export const swapAllowanceRoute = defineRoute({
  method: 'GET',
  path: '/v1/convert/allowance',
  summary: 'What a spender may take of a token; by default the chain’s Uniswap router',
  query: z.object({ tokenAddress: asset, userAddress: address, spender: z.optional(address) }),
  response: z.object({ allowance: baseUnitsSchema }),
})

export const swapGasPriceRoute = defineRoute({
  method: 'GET',
  path: '/v1/convert/gas-price',
  summary: 'The gas price, in wei',
  query: z.object({ chainId: chainIdSchema }),
  response: z.object({ gasPrice: baseUnitsSchema }),
})

export const swapApproveRoute = defineRoute({
  method: 'GET',
  path: '/v1/convert/build-approve',
  summary: 'The calls that allow exactly this amount: none, one, or a reset to zero and then one',
  query: z.object({ ...trade, spender: z.optional(address) }),
  response: z.object({ calls: z.array(call) }),
})

export const swapBuildRoute = defineRoute({
  method: 'POST',
  path: '/v1/convert/build-transaction',
  summary: 'The swap itself, which reverts below minimumAmount',
  body: z.object({
    ...trade,
    /** In percent. */
    eip155: z.optional(z.object({ slippage: z.number().check(z.gte(0), z.lte(50)) })),
    /** What the visitor was shown. It replaces the slippage, and is never undercut. */
    minimumAmount: z.optional(baseUnitsSchema),
    source: z.optional(source),
    /** True while an approval is still to come, without which a trial run must fail. */
    disableEstimate: z.optional(z.boolean()),
  }),
  response: z.extend(quote, {
    minimumAmount: baseUnitsSchema,
    tx: call,
    gas: z.optional(baseUnitsSchema),
  }),
})
