// Loaded on demand: the schemas bring in zod.
import type { CaipNetworkId } from '../../base/caip.ts'
import { LatchkeyError } from '../../base/error.ts'
import { defineFeature } from '../../kernel/feature.ts'
import type { Latchkey } from '../../kernel/latchkey.ts'
import { type GatewayFailure, gateway } from './gateway.ts'
import { readPurchases, withPurchases } from './purchases.ts'
import {
  balanceRoute,
  type HistoryItem,
  historyRoute,
  nftsRoute,
  type TokenBalance,
} from './schemas/account.ts'
import { supportedChainsRoute } from './schemas/project.ts'
import type { RouteResponse } from './schemas/route.ts'

export interface AccountQuery {
  networkId: CaipNetworkId
  address: string
  cursor?: string | undefined
  /** Skips the gateway's cache. */
  fresh?: boolean | undefined
}

export interface Page<Item> {
  items: Item[]
  next: string | undefined
  /** The source could not see everything, so items may be missing. */
  partial?: boolean | undefined
}

export type OwnedNft = RouteResponse<typeof nftsRoute>['data'][number]

/** Each call gives `undefined` where the gateway does not serve the network or the feature. */
export interface AccountApi {
  /** The networks on which the gateway knows accounts. It is asked once, before the first read. */
  networks(): Promise<string[]>
  /** The list has `partial` set when unlisted tokens may be missing from it. */
  balances(query: AccountQuery): Promise<(TokenBalance[] & { partial?: true }) | undefined>
  history(query: AccountQuery): Promise<Page<HistoryItem> | undefined>
  nfts(query: AccountQuery): Promise<Page<OwnedNft> | undefined>
}

const isAllSpam = ({ transfers }: HistoryItem): boolean =>
  transfers.length > 0 &&
  transfers.every(({ nft_info, fungible_info }) => (nft_info ?? fungible_info)?.flags.is_spam)

export const accountApi: (client: Latchkey) => AccountApi = /* @__PURE__ */ defineFeature(
  (_, { client }) => {
    const api = gateway(client)
    let served: string[] | undefined

    async function networks(): Promise<string[]> {
      const { path, response: schema } = supportedChainsRoute
      served ??= (await api.get(path, { schema })).accounts
      return served
    }

    async function read<T>(
      route: { path: string; response: { parse(data: unknown): T } },
      { networkId, address, cursor, fresh }: AccountQuery,
    ): Promise<T | undefined> {
      if (!(await networks()).includes(networkId)) return undefined
      const path = route.path.replace(':address', encodeURIComponent(address))
      const query = { chainId: networkId, cursor, forceUpdate: fresh ? 'true' : undefined }
      return api.get(path, { query, schema: route.response }).catch((error: Error) => {
        if ((error.cause as GatewayFailure | undefined)?.code !== 'FEATURE_DISABLED') throw error
        return undefined
      })
    }

    return {
      networks,
      async balances(query) {
        const answer = await read(balanceRoute, query)
        const own = answer?.balances.filter(({ chainId }) => chainId === query.networkId)
        return own && answer?.partial ? Object.assign(own, { partial: true as const }) : own
      },
      async history(query) {
        if (!query.address)
          throw new LatchkeyError(
            'INVALID_INPUT',
            "Transactions can't be fetched without an accountAddress",
          )
        const [page, purchases] = await Promise.all([
          read(historyRoute, query),
          readPurchases(client, query),
        ])
        const wanted = (item: HistoryItem): boolean =>
          item.metadata.chain === query.networkId && !isAllSpam(item)
        const items = page && withPurchases(page.data, purchases, !query.cursor).filter(wanted)
        return items && { items, next: page?.next ?? undefined, partial: page?.partial }
      },
      async nfts(query) {
        const page = await read(nftsRoute, query)
        const items = page?.data.filter(({ flags }) => !flags.is_spam)
        return items && { items, next: page?.next ?? undefined, partial: page?.partial }
      },
    }
  },
)
