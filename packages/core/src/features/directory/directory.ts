import { createStore, type ReadableStore } from '../../base/store.ts'
import { contextOf } from '../../kernel/context-of.ts'
import { defineFeature } from '../../kernel/feature.ts'
import type { Latchkey } from '../../kernel/latchkey.ts'
import type { WalletListing } from './listing.ts'
import { filterListings } from './query.ts'
import { directorySource, type ListingPage, type PageQuery } from './source.ts'

export interface DirectoryState {
  /** The app's featured wallets, in its order. */
  featured: WalletListing[]
  /** The head of the directory. */
  popular: WalletListing[]
  search: string
  /** Featured and custom wallets that match, which come before the pages. */
  pinned: WalletListing[]
  pages: Record<number, WalletListing[]>
  pageSize: number
  /** Of all pages. `undefined` until the first has come. */
  count: number | undefined
  /** `fallback`: the gateway failed, and these are the built-in wallets. `partial`: a page is missing. */
  failure: 'fallback' | 'partial' | undefined
}

export interface WalletDirectory extends ReadableStore<DirectoryState> {
  /** Fills `featured` and `popular` from the built-in list at once, and from the gateway if `remote`. */
  suggest(params: { remote: boolean }): Promise<void>
  /** Starts the list over. */
  search(text: string): void
  /** Loads the page that holds this row. */
  need(row: number): void
  retry(): void
}

const sizes = { browse: 40, search: 100 }

/** Makes a directory of wallets: the gateway's, or else the built-in list. */
export function createWalletDirectory(client: Latchkey): WalletDirectory {
  const { config } = contextOf(client)
  const source = directorySource(client)
  const featuredIds = config.options.wallets?.featured?.slice(0, sizes.search) ?? []
  const { state, get, subscribe } = createStore<DirectoryState>({
    featured: [],
    popular: [],
    search: '',
    pinned: [],
    pages: {},
    pageSize: sizes.browse,
    count: undefined,
    failure: undefined,
  })
  /** The pages asked for since the last search. A new set makes late answers to the old one void. */
  let asked = new Set<number>()
  let suggestion = 0

  function listQuery(page: number, search: string): PageQuery {
    const scope = source.scope()
    const exclude = [...(scope.exclude ?? []), ...featuredIds, ...source.custom.map(({ id }) => id)]
    return { ...scope, exclude, search, page, entries: search ? sizes.search : sizes.browse }
  }

  function pin(): void {
    const { chains } = source.scope()
    const others = source.custom.filter(({ id }) => !featuredIds.includes(id))
    state.pinned = filterListings([...get().featured, ...others], {
      chains,
      search: state.search,
    })
  }

  function showSuggested(featured: ListingPage | undefined, popular: ListingPage): void {
    const { exclude, chains } = source.scope()
    const found = filterListings([...source.custom, ...(featured?.wallets ?? [])], {
      exclude,
      chains,
    })
    state.featured = featuredIds.flatMap((id) => found.find((wallet) => wallet.id === id) ?? [])
    state.popular = popular.wallets
    pin()
  }

  async function suggest({ remote }: { remote: boolean }): Promise<void> {
    const own = ++suggestion
    const featured = featuredIds.length
      ? { ...source.scope(), include: featuredIds, page: 1, entries: sizes.search }
      : undefined
    const popular = listQuery(1, '')
    showSuggested(featured && source.builtIn(featured), source.builtIn(popular))
    if (!remote || !source.hasGateway) return
    await Promise.all([featured && source.remote(featured), source.remote(popular)]).then(
      (pages) => own === suggestion && showSuggested(...pages),
      // The built-in wallets stay.
      () => {},
    )
  }

  async function load(page: number): Promise<void> {
    const own = asked.add(page)
    const query = listQuery(page, state.search)
    const remote = source.hasGateway && state.failure !== 'fallback'
    let result = remote ? await source.remote(query).catch(() => undefined) : source.builtIn(query)
    if (own !== asked) return
    if (!result) state.failure = page === 1 ? 'fallback' : 'partial'
    if (page === 1) result ??= source.builtIn(query)
    if (!result) return
    state.pages[page] = result.wallets
    state.count = result.count
  }

  function search(text: string): void {
    asked = new Set()
    const search = text.trim().slice(0, 100)
    const pageSize = search ? sizes.search : sizes.browse
    Object.assign(state, { search, pageSize, pages: {}, count: undefined, failure: undefined })
    pin()
    load(1)
  }

  return {
    get,
    subscribe,
    suggest,
    search,
    need(row) {
      const index = row - state.pinned.length
      const page = Math.floor(index / state.pageSize) + 1
      if (index >= 0 && index < (state.count ?? 0) && !asked.has(page)) load(page)
    },
    retry() {
      suggest({ remote: true })
      if (state.failure !== 'partial') return search(state.search)
      state.failure = undefined
      for (const page of asked) if (!state.pages[page]) load(page)
    },
  }
}

/** The one that the modal's views share. */
export const walletDirectory: (client: Latchkey) => WalletDirectory = /* @__PURE__ */ defineFeature(
  (_, { client }) => createWalletDirectory(client),
)

/** The wallet at a row of the list; `undefined` while its page is missing. */
export function listingAt(
  { pinned, pages, pageSize }: ReturnType<WalletDirectory['get']>,
  row: number,
): WalletListing | undefined {
  const index = row - pinned.length
  return index < 0 ? pinned[row] : pages[Math.floor(index / pageSize) + 1]?.[index % pageSize]
}
