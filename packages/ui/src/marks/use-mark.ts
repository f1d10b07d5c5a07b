import { type ReactElement, useCallback, useSyncExternalStore } from 'react'
import type { MarkKind } from './key.ts'
import { loadMark } from './load.ts'

/** Kept, so that a view that is opened again has its marks at once. */
const drawn = new Map<string, ReactElement | null>()

/** Gives `undefined` while it loads, and `null` when there is none or it cannot be fetched. */
export function useMark(kind: MarkKind | undefined, id: string): ReactElement | null | undefined {
  const key = `${kind} ${id}`
  const subscribe = useCallback(
    (changed: () => void) => {
      if (kind && !drawn.has(key))
        loadMark(kind, id)
          .catch(() => null)
          .then((mark) => drawn.has(key) || drawn.set(key, mark))
          .then(changed)
      return () => {}
    },
    [kind, id, key],
  )
  return useSyncExternalStore(
    subscribe,
    () => (kind ? drawn.get(key) : null),
    () => (kind ? undefined : null),
  )
}
