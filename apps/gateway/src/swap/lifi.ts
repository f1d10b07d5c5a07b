import { type Hex, zeroAddress } from 'viem'
import * as z from 'zod'
import { createCache } from '../cache.ts'
import type { Chain } from '../chains/chains.ts'
import { BadStatus } from '../outbound/fetch-public.ts'
import type { LifiApi } from './lifi-api.ts'
import type { SwapSource, Trade } from './source.ts'

const address = z
  .string()
  .regex(/^0x[\da-f]{40}$/i)
  .transform((text) => text.toLowerCase() as Hex)
const quantity = z
  .string()
  .regex(/^(\d+|0x[\da-f]+)$/i)
  .transform(BigInt)
const token = z.object({ address })
const dollars = z.coerce.number().optional()

const quoteSchema = z.object({
  action: z.object({
    fromToken: token,
    toToken: token,
    fromAmount: quantity,
    toAddress: address.optional(),
  }),
  estimate: z.object({
    toAmount: quantity,
    toAmountMin: quantity,
    approvalAddress: address.nullish(),
    skipApproval: z.boolean().nullish(),
    fromAmountUSD: dollars,
    toAmountUSD: dollars,
    feeCosts: z.array(z.object({ amount: quantity, token })).default([]),
    gasCosts: z.array(z.object({ limit: quantity })).default([]),
  }),
  transactionRequest: z.object({
    to: address,
    data: z.string().regex(/^0x[\da-f]*$/i),
    value: quantity.default(0n),
    chainId: z.number(),
  }),
})

const listedToken = z.object({
  address,
  name: z.string(),
  symbol: z.string(),
  decimals: z.int().min(0).max(255),
  logoURI: z.string().optional(),
})
const tokensSchema = z.object({ tokens: z.record(z.string(), z.array(z.unknown())) })

const maxTokens = 500

/** Without a key, LI.FI gives 75 quotes in two hours. At this pace one open form needs 60. */
const keylessReuseSeconds = 120

type Answer = z.output<typeof quoteSchema>

/** The contract to approve. There is none for the native token, or for a call such as unwrapping. */
const spenderOf = ({ from }: Trade, { estimate }: Answer): Hex | null =>
  (from && !estimate.skipApproval && estimate.approvalAddress) || null

export function createLifi(chain: Chain, api: LifiApi): SwapSource {
  const chainId = chain.id.replace('eip155:', '')
  const recent = createCache<{ answer: Answer | undefined }>({
    seconds: api.hasKey ? 0 : keylessReuseSeconds,
    maxBytes: 1_000_000,
    sizeOf: ({ answer }) => 1_000 + 2 * (answer?.transactionRequest.data.length ?? 0),
  })

  async function ask(trade: Trade, slippage: number, firm: boolean): Promise<Answer | undefined> {
    const { user, from = zeroAddress, to = zeroAddress, amount } = trade
    const query = {
      fromChain: chainId,
      toChain: chainId,
      fromToken: from,
      toToken: to,
      fromAmount: amount,
      fromAddress: user,
      slippage: slippage.toFixed(6),
    }
    const answer = await api.getQuote(query, quoteSchema, firm).catch((error) => {
      // 400 is also its answer for a token or a chain that it does not know.
      if (!(error instanceof BadStatus && [400, 404].includes(error.status))) throw error
    })
    if (!answer) return undefined
    const { action, transactionRequest: tx } = answer
    const matches =
      action.fromToken.address === from &&
      action.toToken.address === to &&
      action.fromAmount === amount &&
      (action.toAddress ?? user) === user &&
      `${tx.chainId}` === chainId &&
      tx.value === (trade.from ? 0n : amount) &&
      tx.to === (spenderOf(trade, answer) ?? tx.to)
    if (!matches) throw new Error('LI.FI quoted another trade than the one asked for')
    return answer
  }

  return {
    name: 'lifi',
    async listTokens() {
      const { tokens } = await api.get('tokens', { chains: chainId }, tokensSchema)
      return (tokens[chainId] ?? [])
        .slice(0, maxTokens)
        .flatMap((entry) => listedToken.safeParse(entry).data ?? [])
        .filter((entry) => entry.address !== zeroAddress)
        .map((entry) => ({ ...entry, verified: false }))
    },
    async quote(trade, firm) {
      const { answer: first } = await recent.get(
        `${trade.user} ${trade.from} ${trade.to} ${trade.amount}`,
        async () => ({ answer: await ask(trade, 0.01, firm) }),
        firm,
      )
      if (!first?.estimate.toAmount) return undefined
      const { toAmount, feeCosts, gasCosts, fromAmountUSD, toAmountUSD } = first.estimate
      const fee = feeCosts
        .filter((cost) => cost.token.address === (trade.from ?? zeroAddress))
        .reduce((sum, cost) => sum + cost.amount, 0n)
      const fair = (fromAmountUSD ?? 0) * (1 - Number(fee) / Number(trade.amount))
      return {
        label: 'LI.FI',
        toAmount,
        fee,
        gas: gasCosts.reduce((sum, cost) => sum + cost.limit, 0n),
        priceImpact: fair > 0 && toAmountUSD ? Math.max(0, 1 - toAmountUSD / fair) : null,
        spender: spenderOf(trade, first),
        // LI.FI takes a slippage, not a minimum, so ask for the one that lands just above it.
        async build(minimum) {
          const room = Number(((toAmount - minimum) * 950_000n) / toAmount) / 1e6
          const last = await ask(trade, room, true)
          if (!last || last.estimate.toAmountMin < minimum) return undefined
          if (spenderOf(trade, last) !== spenderOf(trade, first)) return undefined
          const { to, data, value } = last.transactionRequest
          return { to, data: data as Hex, value }
        },
      }
    },
  }
}
