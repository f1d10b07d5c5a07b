import type { PagedList, PagedLists } from '@latchkey/core/api'
import type { ReadableStore } from '@latchkey/core/internal'
import { useEffect } from 'react'
import { useStore } from '../provider/use-store.ts'
import { type NamespaceParams, useAccount } from './use-account.ts'

export interface PagedState<Item> extends Omit<PagedList<Item>, 'status'> {
  /** `idle` while no wallet is connected. */
  status: PagedList<Item>['status'] | 'idle'
  /** Adds the next page, or tries again after an error. */
  loadMore(): Promise<void>
  refetch(): Promise<void>
}

const none: never[] = []

export function usePaged<Item>(lists: PagedLists<Item>, params: NamespaceParams): PagedState<Item> {
  const { status, caipAddress } = useAccount(params)
  const key = status === 'connected' ? caipAddress : undefined
  const all = useStore(lists as ReadableStore<object>) as Partial<Record<string, PagedList<Item>>>
  useEffect(() => key && lists.watch(key), [lists, key])
  return {
    ...((key && all[key]) ?? { status: key ? 'loading' : 'idle', items: none, hasMore: false }),
    loadMore: async () => key && lists.loadMore(key),
    refetch: async () => key && lists.fetch(key, { force: true }),
  }
}
