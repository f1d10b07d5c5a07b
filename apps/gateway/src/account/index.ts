import { balanceRoute, historyRoute, nftsRoute, type RouteResponse } from '@latchkey/core/schemas'
import { createCache } from '../cache.ts'
import { requireAddress } from '../chains/address.ts'
import type { Chain } from '../chains/chains.ts'
import type { Feature } from '../gateway.ts'
import { jsonResponse } from '../router.ts'
import { type Holding, orUnavailable } from '../sources/source.ts'
import { createPresenter, type Presenter } from './present.ts'
import { findUnauthorised } from './unauthorised.ts'

type AccountRoute = typeof balanceRoute | typeof historyRoute | typeof nftsRoute

interface Asked {
  chain: Chain
  address: string
  cursor: string | undefined
  present: Presenter
}

const priceWaitMs = 2_000

export const account: Feature = {
  setup({ route, chains, prices, images, settings, log, purchaseSources }) {
    // It holds JSON text, so a hit costs no serialising.
    const cache = createCache<string>({
      seconds: settings.CACHE_SECONDS,
      maxBytes: 32_000_000,
      sizeOf: (text) => 2 * text.length,
    })
    const presenters = new Map(chains.all.map((chain) => [chain, createPresenter(chain, images)]))

    function serve<R extends AccountRoute>(
      served: R,
      options: { cost: number; flag: string },
      load: (asked: Asked) => Promise<RouteResponse<R>>,
    ): void {
      route<AccountRoute>(served, options, ({ params, query, project }) => {
        const chain = chains.require(query.chainId)
        const address = requireAddress(chain.namespace, params.address)
        const cursor = 'cursor' in query ? query.cursor : undefined
        if ('onramp' in query && query.onramp) {
          const purchases = purchaseSources.get(query.onramp)
          if (!purchases || project.features.onramp === false) return { data: [], next: null }
          return purchases({ chain, address, cursor, projectId: project.id })
        }
        const text = cache.get(
          `${options.flag} ${chain.id} ${address} ${cursor}`,
          async () => {
            const present = presenters.get(chain) as Presenter
            return JSON.stringify(await orUnavailable(load({ chain, address, cursor, present })))
          },
          query.forceUpdate !== undefined,
        )
        return typeof text === 'string' ? jsonResponse(text) : text.then(jsonResponse)
      })
    }

    // Balances matter more than their prices, so a failing or slow price source only leaves those out.
    async function addPrices(chain: Chain, holdings: Holding[]): Promise<Holding[]> {
      const keys = holdings.map(({ token }) => token.address ?? 'native')
      let timer: NodeJS.Timeout | undefined
      const found = await Promise.race([
        prices(chain, keys).catch((error) => log.warn('prices are unavailable', { error })),
        new Promise<void>((resolve) => {
          timer = setTimeout(resolve, priceWaitMs)
        }),
      ])
      clearTimeout(timer)
      return holdings.map((holding) => ({
        ...holding,
        price: found?.get(holding.token.address ?? 'native') ?? holding.price,
      }))
    }

    serve(balanceRoute, { cost: 5, flag: 'balances' }, async ({ chain, address, present }) => {
      const { items, partial } = await chain.source.getHoldings(address)
      const balances = (await addPrices(chain, items))
        .map(present.balance)
        .sort(
          (a, b) =>
            Number(!b.address) - Number(!a.address) ||
            (b.value ?? 0) - (a.value ?? 0) ||
            Number(b.flags.verified) - Number(a.flags.verified),
        )
      return { balances, partial: partial || undefined }
    })

    serve(
      historyRoute,
      { cost: 20, flag: 'activity' },
      async ({ chain, address, cursor, present }) => {
        const { items, next = null, partial } = await chain.source.getHistory(address, cursor)
        const unauthorised = await findUnauthorised(chain, address, items)
        const data = items.map((item) => present.transaction(item, address, unauthorised))
        return { data, next, partial: partial || undefined }
      },
    )

    serve(nftsRoute, { cost: 20, flag: 'nfts' }, async ({ chain, address, cursor, present }) => {
      const { items, next = null, partial } = await chain.source.getNfts(address, cursor)
      return {
        data: items.map((item) => ({ ...present.nft(item), amount: `${item.amount}` })),
        next,
        partial: partial || undefined,
      }
    })
  },
}
