import type { CaipAddress } from '../../base/caip.ts'
import { parseCaipAddress } from '../../base/parse-caip.ts'
import { contextOf } from '../../kernel/context-of.ts'
import type { Latchkey } from '../../kernel/latchkey.ts'
import { type AccountData, accountCache, type Reading, type Shelf } from '../account/cache.ts'
import type { AccountQuery, Page } from './account.ts'

/** The part of a long list that has been fetched so far. */
export interface PagedList<Item> {
  /** `error` keeps what had loaded. `unsupported`: nothing serves this list on this network. */
  readonly status: 'loading' | 'ready' | 'error' | 'unsupported'
  readonly items: readonly Item[]
  readonly hasMore: boolean
  /** The source could not see everything, so items may be missing. */
  readonly partial?: boolean | undefined
}

/** `fetch` and `watch` concern the first page. */
export interface PagedLists<Item> extends AccountData<PagedList<Item>> {
  /** Adds the next page, or tries again after an error. */
  loadMore(address: CaipAddress): Promise<void>
}

interface Source<Item> {
  load(query: AccountQuery): Promise<Page<Item> | undefined>
  idOf(item: Item): string
  /** Whether the pages behind a new first page still hold, given the items from before. */
  continues(first: readonly Item[], before: readonly Item[]): boolean
  onError?(): void
}

/** Filters can empty a page, so a few are read before the visitor has to ask again. */
const emptyPages = 5

/** A list in the account cache that the gateway serves a page at a time. */
export function createPagedLists<Item>(client: Latchkey, source: Source<Item>): PagedLists<Item> {
  type List = PagedList<Item>
  const cursors = new Map<CaipAddress, string | undefined>()
  /** Where the last read began, which is the page to try again. */
  const lastAsked = new Map<CaipAddress, string | undefined>()
  const current = (key: CaipAddress): List | undefined => shelf.get()[key] as List | undefined

  async function readPage(
    query: AccountQuery,
    tries = emptyPages,
  ): Promise<Page<Item> | undefined> {
    const page = await source.load(query)
    if (!page?.next || page.items.length || tries < 2) return page
    const later = await readPage({ ...query, cursor: page.next }, tries - 1)
    return later && { ...later, partial: page.partial || later.partial }
  }

  async function read({ key, fresh, show }: Reading<List>, cursor?: string): Promise<boolean> {
    const before = current(key)
    const kept = { items: [], ...before, hasMore: Boolean(cursors.get(key)) }
    // A refresh in the background shows no spinner.
    if (cursor || !before || before.status === 'error') show({ ...kept, status: 'loading' })
    lastAsked.set(key, cursor)
    try {
      const { networkId, address } = parseCaipAddress(key)
      const page = await readPage({ networkId, address, cursor, fresh: fresh && !cursor })
      if (!page) return show({ status: 'unsupported', items: [], hasMore: false })
      const joins = !cursor && page.next && source.continues(page.items, kept.items)
      const next = joins ? cursors.get(key) : page.next
      const all = cursor
        ? [...kept.items, ...page.items]
        : [...page.items, ...(joins ? kept.items : [])]
      const seen = new Set<string>()
      const items = all.filter((item) => seen.size < seen.add(source.idOf(item)).size)
      const partial = page.partial || ((cursor || joins) && before?.partial)
      if (show({ status: 'ready', items, hasMore: !!next, ...(partial && { partial: true }) }))
        cursors.set(key, next)
      return true
    } catch (error) {
      contextOf(client).logger.log('warn', `A list did not load: ${(error as Error).message}`)
      source.onError?.()
      show({ ...kept, status: 'error', hasMore: false })
      return false
    }
  }

  async function readMore(reading: Reading<List>): Promise<boolean> {
    const { key } = reading
    if (current(key)?.status === 'error') return read(reading, lastAsked.get(key))
    return !cursors.get(key) || read(reading, cursors.get(key))
  }

  const shelf: Shelf<List> = accountCache(client).shelf({ read })
  const { get, subscribe, fetch, watch } = shelf
  return { get, subscribe, fetch, watch, loadMore: (key) => shelf.extend(key, readMore) }
}
