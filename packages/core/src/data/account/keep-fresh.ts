import type { Context } from '../../kernel/context.ts'

const pollInterval = 4_000

/** Calls `refresh` now, and whenever its data may have changed, until the returned function is called. */
export function keepFresh({ events }: Pick<Context, 'events'>, refresh: () => unknown): () => void {
  const whenVisible = (): void => {
    if (globalThis.document?.visibilityState !== 'hidden') refresh()
  }
  const timer = setInterval(whenVisible, pollInterval)
  const stops = [
    events.on('transaction', whenVisible),
    events.on('settled', whenVisible),
    events.on('focus', whenVisible),
    events.on('destroy', () => clearInterval(timer)),
  ]
  refresh()
  return () => {
    clearInterval(timer)
    for (const stop of stops) stop()
  }
}
