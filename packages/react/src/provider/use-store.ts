import type { Immutable, ReadableStore } from '@latchkey/core/internal'
import { useSyncExternalStore } from 'react'

/** Follows a feature's own store. */
export function useStore<T>(store: ReadableStore<T>): Immutable<T> {
  return useSyncExternalStore(store.subscribe, store.get, store.get)
}
