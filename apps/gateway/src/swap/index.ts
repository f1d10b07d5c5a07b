import {
  type RouteResponse,
  swapAllowanceRoute,
  swapApproveRoute,
  swapBuildRoute,
  swapGasPriceRoute,
  swapQuotesRoute,
  swapTokenRoute,
  swapTokensRoute,
} from '@latchkey/core/schemas'
import { HttpError, invalidField, RpcError } from '@latchkey/server'
import { type Hex, toHex } from 'viem'
import type { Chain } from '../chains/chains.ts'
import type { Feature } from '../gateway.ts'
import { orUnavailable } from '../sources/source.ts'
import { planApproval, readAllowance } from './approval.ts'
import { type Market, openMarkets } from './markets.ts'
import { probeSwaps } from './probes.ts'
import type { Offer, Trade } from './source.ts'

type Quote = RouteResponse<typeof swapQuotesRoute>['quotes'][number]

const flag = 'swaps'
const lower = (address: string): Hex => address.toLowerCase() as Hex

function readAsset(text: string): { chainId: string; token: Hex | undefined } {
  const [namespace, reference, token = ''] = text.split(':')
  // ERC-7528's stand-in for a native token, and LI.FI's.
  const native = /^(native|0xe{40}|0x0{40})$/i.test(token)
  return { chainId: `${namespace}:${reference}`, token: native ? undefined : lower(token) }
}

async function readNumber({ rpc }: Chain, method: string, ...params: unknown[]): Promise<bigint> {
  return BigInt(await rpc.request<Hex>({ method, params }))
}

function present(offer: Offer & { source: string }, gasPrice: bigint): Quote {
  const { source, label, toAmount, fee, gas, priceImpact, spender } = offer
  const amounts = { toAmount: `${toAmount}`, fee: `${fee}`, networkFee: `${gas * gasPrice}` }
  return { source, label, priceImpact, spender, ...amounts }
}

function spenderOf(market: Market, given: string | undefined): Hex {
  const spender = given ?? market.sources.find((source) => source.spender)?.spender
  if (!spender) throw invalidField('spender', 'is required on this chain; a quote names it')
  return lower(spender)
}

function explainRevert(error: unknown): never {
  if (!(error instanceof RpcError)) throw error
  throw new HttpError(422, 'SWAP_WOULD_FAIL', `The swap would fail: ${error.message.slice(0, 200)}`)
}

export const swap: Feature = {
  probes: probeSwaps,
  setup(gateway) {
    const { route } = gateway
    const markets = openMarkets(gateway)
    if (!markets.size) return
    const gasPriceOf = (chain: Chain): Promise<bigint> =>
      orUnavailable(readNumber(chain, 'eth_gasPrice'))

    function marketOn(chainId: string): Market {
      const market = markets.get(chainId)
      if (!market) throw new HttpError(400, 'UNSUPPORTED_CHAIN', 'Network not supported for Swaps')
      return market
    }

    function readTrade(
      input: Record<'userAddress' | 'from' | 'to' | 'amount', string>,
    ): [Market, Trade] {
      const [from, to] = [readAsset(input.from), readAsset(input.to)]
      const amount = BigInt(input.amount)
      if (to.chainId !== from.chainId) throw invalidField('to', 'must be on the chain of from')
      if (to.token === from.token) throw invalidField('to', 'must differ from from')
      if (!amount || amount >> 255n) throw invalidField('amount', 'must be above 0 and below 2^255')
      const user = lower(input.userAddress)
      // The router reads the lowest addresses as commands, and would keep the proceeds.
      if (BigInt(user) < 3n) throw invalidField('userAddress', 'is not an account')
      return [marketOn(from.chainId), { user, from: from.token, to: to.token, amount }]
    }

    route(swapTokensRoute, { flag, cost: 5 }, ({ query }) => marketOn(query.chainId).listTokens())

    route(swapTokenRoute, { flag, cost: 10 }, async ({ query }) => {
      const { chainId, token: address } = readAsset(query.token)
      const market = marketOn(chainId)
      const token = address && (await market.findToken(address))
      if (!token) throw new HttpError(404, 'NOT_FOUND', 'This address is not an ERC-20 token here.')
      return { token }
    })

    route(swapGasPriceRoute, { flag }, async ({ query }) => {
      const chain = gateway.chains.find(query.chainId)
      if (chain?.namespace !== 'eip155')
        throw new HttpError(400, 'UNSUPPORTED_CHAIN', 'Network not supported for Gas Price')
      return { gasPrice: `${await gasPriceOf(chain)}` }
    })

    route(swapQuotesRoute, { flag, cost: 20 }, async ({ query }) => {
      const [market, trade] = readTrade(query)
      const [offers, gasPrice] = await Promise.all([
        market.quote(trade),
        query.gasPrice ? BigInt(query.gasPrice) : gasPriceOf(market.chain),
      ])
      return { quotes: offers.map((offer) => present(offer, gasPrice)) }
    })

    route(swapAllowanceRoute, { flag, cost: 2 }, async ({ query }) => {
      const { chainId, token } = readAsset(query.tokenAddress)
      const market = marketOn(chainId)
      if (!token) throw invalidField('tokenAddress', 'must be an ERC-20 token')
      const grant = {
        token,
        user: lower(query.userAddress),
        spender: spenderOf(market, query.spender),
      }
      return { allowance: `${await orUnavailable(readAllowance(market.chain.rpc, grant))}` }
    })

    route(swapApproveRoute, { flag, cost: 4 }, async ({ query }) => {
      const [market, { from: token, user, amount }] = readTrade(query)
      if (!token) return { calls: [] }
      const grant = { token, user, spender: spenderOf(market, query.spender) }
      const calls = await orUnavailable(planApproval(market.chain.rpc, grant, amount))
      return { calls: calls.map((data) => ({ to: token, data, value: '0' })) }
    })

    route(swapBuildRoute, { flag, cost: 30 }, async ({ body }) => {
      const [market, trade] = readTrade(body)
      const [[offer], gasPrice] = await Promise.all([
        market.quote(trade, { source: body.source }),
        gasPriceOf(market.chain),
      ])
      if (!offer) throw new HttpError(404, 'NO_ROUTE', 'No source has a route for this swap.')
      const kept = 10_000n - BigInt(Math.round((body.eip155?.slippage ?? 1) * 100))
      const minimum = BigInt(body.minimumAmount ?? (offer.toAmount * kept) / 10_000n)
      if (!minimum) throw invalidField('minimumAmount', 'must be above 0')
      const tx = offer.toAmount >= minimum && (await orUnavailable(offer.build(minimum)))
      if (!tx) throw new HttpError(409, 'PRICE_MOVED', 'The price no longer reaches the minimum.')
      const trial = { ...tx, from: trade.user, value: toHex(tx.value) }
      const gas = body.disableEstimate
        ? undefined
        : await readNumber(market.chain, 'eth_estimateGas', trial).catch(explainRevert)
      return {
        ...present(offer, gasPrice),
        minimumAmount: `${minimum}`,
        tx: { ...tx, value: `${tx.value}` },
        gas: gas?.toString(),
      }
    })
  },
}
