import type * as z from 'zod'
import { BadStatus } from '../../outbound/fetch-public.ts'
import { decodeCursor, encodeCursor } from '../cursor.ts'
import { multicall, tokenCall, toUint } from '../evm-rpc/calls.ts'
import { createNode } from '../evm-rpc/node.ts'
import { getIndexed } from '../get-indexed.ts'
import type { AccountSource, Holding, SourceContext } from '../source.ts'
import { type GetPage, getHistory } from './history.ts'
import {
  addressShape,
  nftShape,
  type PageParams,
  pageOf,
  pageParams,
  toCollectible,
  tokenBalancesShape,
  toToken,
} from './shapes.ts'

/** Whole history and every token, from a Blockscout instance's REST API (v2). */
export function createBlockscoutSource(
  context: SourceContext,
  { url, apiKey }: { url: string; apiKey?: string | undefined },
): AccountSource {
  const { chain, settings } = context
  const node = createNode(context)
  const request = {
    timeoutMs: settings.UPSTREAM_TIMEOUT_MS,
    // An instance reads only the first of these, and api.blockscout.com the second.
    headers: apiKey ? { 'x-api-key': apiKey, authorization: `Bearer ${apiKey}` } : undefined,
  }

  async function get<Output>(
    path: string,
    shape: z.ZodType<Output>,
    unseen: Output,
  ): Promise<Output> {
    try {
      return await getIndexed(`${url}${path}`, shape, request)
    } catch (error) {
      if (!(error instanceof BadStatus && error.status === 404)) throw error
      // Older instances answer 404 for an address they never saw. So would a mistyped base URL.
      await getIndexed(`${url}/blocks`, pageOf(pageParams.optional().catch(undefined)), request)
      return unseen
    }
  }

  const getPage: GetPage = (path, item, params: PageParams) => {
    const search = new URLSearchParams(
      Object.entries(params).map(([name, value]) => [name, `${value}`]),
    )
    return get(search.size ? `${path}?${search}` : path, pageOf(item), { items: [] })
  }

  return {
    async getHoldings(address) {
      // An index lags the chain, so the native and listed balances come from a node.
      const listed = [...chain.listed.values()]
      const [summary, indexed, native, listedBalances] = await Promise.all([
        get(`/addresses/${address}`, addressShape, {}),
        get(`/addresses/${address}/token-balances`, tokenBalancesShape, []),
        chain.rpc.request<string>({ method: 'eth_getBalance', params: [address, 'latest'] }),
        multicall(
          chain.rpc,
          listed.map((token) => tokenCall(token.address, 'balanceOf', address)),
        ),
      ])
      const holdings = new Map<string | undefined, Holding>()
      for (const { token: found, value } of indexed) {
        const token = toToken(found)
        if (token)
          holdings.set(token.address, { token, amount: value ?? 0n, price: found.exchange_rate })
      }
      for (const [index, token] of listed.entries()) {
        const amount = toUint(listedBalances[index])
        if (amount !== undefined)
          holdings.set(token.address, { token, ...holdings.get(token.address), amount })
      }
      const items = [
        { token: chain.nativeCurrency, amount: BigInt(native), price: summary.exchange_rate },
        ...[...holdings.values()].filter(({ amount }) => amount > 0n),
      ]
      return { items }
    },

    getHistory: (address, cursor) => getHistory(getPage, node, address, cursor),

    async getNfts(address, cursor) {
      const params = { ...decodeCursor(pageParams, cursor), type: 'ERC-721,ERC-1155' }
      const { items, next_page_params } = await getPage(
        `/addresses/${address}/nft`,
        nftShape,
        params,
      )
      return {
        items: items.flatMap((item) => {
          const nft = toCollectible(item.token, item.id, item)
          return nft ? [{ ...nft, amount: item.value ?? 1n }] : []
        }),
        next: next_page_params ? encodeCursor(next_page_params) : undefined,
      }
    },
  }
}
