import type { Context } from '../kernel/context.ts'

/** Calls `read` when another tab may have written to storage. Gives the function that stops. */
export function watchOtherTabs({ events }: Pick<Context, 'events'>, read: () => void): () => void {
  const page = typeof window === 'undefined' ? undefined : window
  const onStorage = ({ key }: StorageEvent): unknown => key?.includes('latchkey.') && read()
  page?.addEventListener?.('storage', onStorage)
  // An app's own `storage` sends no events.
  const stop = events.on('focus', read)
  return () => {
    page?.removeEventListener?.('storage', onStorage)
    stop()
  }
}
