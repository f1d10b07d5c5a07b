import { gateway } from '../../data/api/gateway.ts'
import { defineFeature } from '../../kernel/feature.ts'
import type { Latchkey } from '../../kernel/latchkey.ts'
import { knownWallets } from './known-wallets.ts'
import { parseListings, type WalletListing } from './listing.ts'
import { filterListings, type ListingQuery } from './query.ts'

export interface ListingPage {
  wallets: WalletListing[]
  /** Of all pages. */
  count: number
}

export type PageQuery = ListingQuery & { page: number; entries: number }

export interface DirectorySource {
  readonly hasGateway: boolean
  /** The app's own listings. */
  readonly custom: readonly WalletListing[]
  /** The app's rules and networks, for the namespace that the modal is limited to. */
  scope(): ListingQuery
  builtIn(query: PageQuery): ListingPage
  /** Kept for the visit. A failure is not. */
  remote(query: PageQuery): Promise<ListingPage>
}

const cachedPages = 200

export const directorySource: (client: Latchkey) => DirectorySource = /* @__PURE__ */ defineFeature(
  ({ config, state }, { client }) => {
    const api = gateway(client)
    const { include, exclude, custom = [] } = config.options.wallets ?? {}
    const cache = new Map<string, Promise<ListingPage>>()

    function withImage(wallet: WalletListing): WalletListing {
      if (wallet.image_url || !wallet.image_id || !api.configured) return wallet
      const image_url = api.url(`/getWalletImage/${encodeURIComponent(wallet.image_id)}`)
      return { ...wallet, image_url }
    }

    function parse(answer: unknown): ListingPage {
      const { data, count } = answer as { data: unknown; count: number }
      if (!Number.isInteger(count) || count < 0) throw new Error('`count` is not a whole number')
      // Browsers cap an element's height, and the list is as tall as its count.
      return { wallets: parseListings(data).map(withImage), count: Math.min(count, 100_000) }
    }

    return {
      hasGateway: api.configured,
      custom: parseListings(custom).map(withImage),
      scope: () => ({
        include,
        exclude,
        chains: config.networks
          .filter(
            (network) =>
              network.chainNamespace === (state.modal.namespace ?? network.chainNamespace),
          )
          .map((network) => network.caipNetworkId),
      }),
      builtIn({ page, entries, ...query }) {
        const all = filterListings(knownWallets, query)
        return { wallets: all.slice((page - 1) * entries, page * entries), count: all.length }
      },
      remote(request) {
        const query = Object.fromEntries(
          Object.entries(request).map(([name, value]) => [name, `${value ?? ''}` || undefined]),
        )
        const key = JSON.stringify(query)
        if (cache.size >= cachedPages) cache.clear()
        const page = cache.get(key) ?? api.get('/getWallets', { query, schema: { parse } })
        cache.set(key, page)
        page.catch(() => cache.delete(key))
        return page
      },
    }
  },
)
