import { ref } from 'valtio/vanilla'
import { type CaipAddress, parseCaipAddress } from '../../base/caip.ts'
import { createStore, type ReadableStore } from '../../base/store.ts'
import type { Context } from '../../kernel/context.ts'
import { keepFresh } from '../account/keep-fresh.ts'
import type { AccountQuery, Page } from './account.ts'

export interface PagedList<Item> {
  /** `error` keeps what had loaded. `unsupported`: nothing serves this list on this network. */
  readonly status: 'loading' | 'ready' | 'error' | 'unsupported'
  readonly items: readonly Item[]
  readonly hasMore: boolean
  /** The source could not see everything, so items may be missing. */
  readonly partial?: boolean | undefined
}

export interface PagedLists<Item>
  extends ReadableStore<Partial<Record<CaipAddress, PagedList<Item>>>> {
  /** Reads the first page, unless that was done in the last 30 s. */
  fetch(address: CaipAddress, params?: { force?: boolean }): Promise<void>
  /** Adds the next page, or tries again after an error. */
  loadMore(address: CaipAddress): Promise<void>
  /** Keeps the first page fresh until the returned function is called. */
  watch(address: CaipAddress): () => void
}

interface Source<Item> {
  load(query: AccountQuery): Promise<Page<Item> | undefined>
  idOf(item: Item): string
  /** Whether the pages behind a new first page still hold, given the items from before. */
  continues(first: readonly Item[], before: readonly Item[]): boolean
  onError?(): void
}

const cacheTime = 30_000
/** An index lags behind the chain. */
const settleTime = 12_000
/** Filters can empty a page, so a few are read before the visitor has to ask again. */
const emptyPages = 5

/** One list for each network and address, so a slow answer can never show under another one. */
export function createPagedLists<Item>(context: Context, source: Source<Item>): PagedLists<Item> {
  const { state, get, subscribe } = createStore<Partial<Record<CaipAddress, PagedList<Item>>>>({})
  const cursors = new Map<CaipAddress, string | undefined>()
  const readAt = new Map<CaipAddress, number>()
  /** Where the last read began, which is the page to try again. */
  const lastAsked = new Map<CaipAddress, string | undefined>()
  const running = new Map<CaipAddress, Promise<void>>()

  function show(
    key: CaipAddress,
    status: PagedList<Item>['status'],
    items: readonly Item[],
    partial = state[key]?.partial,
  ): void {
    const hasMore = status !== 'error' && Boolean(cursors.get(key))
    state[key] = ref({ status, items, hasMore, ...(partial && { partial }) })
  }

  async function readPage(
    query: AccountQuery,
    tries = emptyPages,
  ): Promise<Page<Item> | undefined> {
    const page = await source.load(query)
    if (!page?.next || page.items.length || tries < 2) return page
    const later = await readPage({ ...query, cursor: page.next }, tries - 1)
    return later && { ...later, partial: page.partial || later.partial }
  }

  async function read(key: CaipAddress, cursor?: string, fresh?: boolean): Promise<void> {
    const before = state[key]?.items ?? []
    // A refresh in the background shows no spinner.
    if (cursor || !state[key] || state[key].status === 'error') show(key, 'loading', before)
    lastAsked.set(key, cursor)
    if (!cursor) readAt.set(key, Date.now())
    try {
      const { networkId, address } = parseCaipAddress(key)
      const page = await readPage({ networkId, address, cursor, fresh })
      if (!page) return show(key, 'unsupported', [])
      const joins = !cursor && page.next && source.continues(page.items, before)
      if (!joins) cursors.set(key, page.next)
      const all = cursor ? [...before, ...page.items] : [...page.items, ...(joins ? before : [])]
      const seen = new Set<string>()
      const isNew = (item: Item): boolean => seen.size < seen.add(source.idOf(item)).size
      const partial = page.partial || ((cursor || joins) && state[key]?.partial)
      show(key, 'ready', all.filter(isNew), Boolean(partial))
    } catch (error) {
      context.logger.log('warn', `A list did not load: ${(error as Error).message}`)
      source.onError?.()
      show(key, 'error', before)
    }
  }

  function run(key: CaipAddress, cursor?: string, fresh?: boolean): Promise<void> {
    const work = running.get(key) ?? read(key, cursor, fresh).finally(() => running.delete(key))
    running.set(key, work)
    return work
  }

  async function fetch(key: CaipAddress, { force = false } = {}): Promise<void> {
    const last = readAt.get(key) ?? 0
    const unsettled = last < context.state.lastTransactionAt + settleTime
    const stale = Date.now() - last >= cacheTime
    if (force || stale || (unsettled && state[key]?.status !== 'error'))
      await run(key, undefined, force || (last > 0 && unsettled))
  }

  return {
    get,
    subscribe,
    fetch,
    watch: (key) => keepFresh(context, () => fetch(key)),
    async loadMore(key) {
      await running.get(key)
      if (state[key]?.status === 'error') await run(key, lastAsked.get(key))
      else if (cursors.get(key)) await run(key, cursors.get(key))
    },
  }
}
