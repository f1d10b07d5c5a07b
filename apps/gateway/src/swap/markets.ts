import type { RouteResponse, swapTokenRoute, swapTokensRoute } from '@latchkey/core/schemas'
import { readConfig, serverSettings, upstreamUnavailable } from '@latchkey/server'
import { getAddress, type Hex } from 'viem'
import * as z from 'zod'
import { createPresenter } from '../account/present.ts'
import { createCache } from '../cache.ts'
import type { Chain } from '../chains/chains.ts'
import type { Gateway, Setup } from '../gateway.ts'
import { baseUrl } from '../settings.ts'
import { createContracts } from '../sources/evm-rpc/contracts.ts'
import { orUnavailable, type Token } from '../sources/source.ts'
import { createLifi } from './lifi.ts'
import { createLifiApi, type LifiApi } from './lifi-api.ts'
import type { Offer, SwapSource, Trade } from './source.ts'
import { createUniswap, findUniswap } from './uniswap.ts'

type Listing = RouteResponse<typeof swapTokensRoute>

type Found = RouteResponse<typeof swapTokenRoute>['token']

const fold = (symbol: string): string => symbol.normalize('NFKC').toUpperCase()

/** Every source of one chain. */
export interface Market {
  chain: Chain
  sources: SwapSource[]
  listTokens(): Promise<Listing>
  /** Listed or not. `undefined` where the address is no ERC-20 token. */
  findToken(address: Hex): Promise<Found | undefined>
  /** Best first. It is empty only when every source said that it has no route. */
  quote(
    trade: Trade,
    build?: { source: string | undefined },
  ): Promise<(Offer & { source: string })[]>
}

const swapSettings = serverSettings.extend({
  LIFI_URL: baseUrl.optional(),
  LIFI_API_KEY: z.string().optional(),
})

function createMarket(gateway: Gateway, chain: Chain, sources: SwapSource[]): Market {
  const { settings, images, log } = gateway
  const cache = createCache<Listing>({ seconds: 30 * settings.CACHE_SECONDS, maxBytes: 1_000_000 })
  const present = createPresenter(chain, images)
  const contracts = createContracts({ ...gateway, chain })

  /** One source's outage leaves the others. */
  async function askAll<Item>(answers: Promise<Item[]>[]): Promise<Item[]> {
    const outcomes = await Promise.allSettled(answers)
    const items = outcomes.flatMap((outcome) => ('value' in outcome ? outcome.value : []))
    const failure = outcomes.find((outcome) => 'reason' in outcome)
    if (failure && !items.length) throw upstreamUnavailable(failure.reason)
    if (failure) log.warn('a swap source failed', { error: failure.reason })
    return items
  }

  // Anyone can name a token, so its text is cleaned as in a list of balances.
  function describe(token: Token, verified: boolean): Listing['tokens'][number] {
    const { address, name, symbol, iconUrl, quantity } = present.balance({ token, amount: 0n })
    return { address, name, symbol, decimals: quantity.decimals, iconUrl, verified }
  }

  async function loadTokens(): Promise<Listing> {
    const own = chain.tokens.map((token) => ({ ...token, verified: true }))
    const all = [...own, ...(await askAll(sources.map((source) => source.listTokens())))]
    const tokens = [{ ...chain.nativeCurrency, address: undefined, verified: true }, ...all]
      .filter(
        (token, at, list) => list.findIndex(({ address }) => address === token.address) === at,
      )
      .map((token) => describe(token, token.verified))
    return { tokens }
  }
  const listTokens = async (): Promise<Listing> => cache.get('', loadTokens)

  async function findToken(address: Hex): Promise<Found | undefined> {
    const token = (await orUnavailable(contracts.getTokens([address]))).get(address)
    if (!token) return undefined
    const { tokens } = await listTokens()
    const listed = tokens.find((one) => one.address === getAddress(address))
    const { symbol, ...rest } = describe(token, listed?.verified ?? false)
    const lookalike =
      !rest.verified && tokens.some((one) => one.verified && fold(one.symbol) === fold(symbol))
    return { ...rest, symbol, address: getAddress(address), iconUrl: listed?.iconUrl, lookalike }
  }

  return {
    chain,
    sources,
    listTokens,
    findToken,
    async quote(trade, build) {
      const offers = await askAll(
        sources
          .filter(({ name }) => name === (build?.source ?? name))
          .map(async (source) => {
            const offer = await source.quote(trade, Boolean(build))
            return offer ? [{ ...offer, source: source.name }] : []
          }),
      )
      return offers.sort((a, b) => Number(b.toAmount - a.toAmount))
    },
  }
}

export function openLifi({ env, settings, now }: Setup): LifiApi | undefined {
  const { LIFI_URL: url, LIFI_API_KEY: apiKey } = readConfig(swapSettings, env)
  const timeoutMs = settings.UPSTREAM_TIMEOUT_MS
  return url ? createLifiApi({ url, apiKey, timeoutMs, now }) : undefined
}

/** By chain id, for the chains that have a source. */
export function openMarkets(gateway: Gateway): Map<string, Market> {
  const lifi = openLifi(gateway)
  const markets = new Map<string, Market>()
  for (const chain of gateway.chains.all.filter(({ namespace }) => namespace === 'eip155')) {
    const uniswap = findUniswap(chain)
    const sources = uniswap ? [createUniswap(gateway, chain, uniswap)] : []
    if (lifi && chain.swap?.lifi !== false) sources.push(createLifi(chain, lifi))
    if (sources.length) markets.set(chain.id, createMarket(gateway, chain, sources))
  }
  return markets
}
