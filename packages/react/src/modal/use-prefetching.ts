import { useEffect } from 'react'
import { prefetch } from './lazy.ts'
import { useConfig, useEvents } from './use-controls.ts'
import { views } from './views.ts'

/** A request costs the main thread time, so none starts while something is being drawn. */
const afterOpening = 350
const afterConnecting = 500

/** Whoever sees the list connects next, and whoever connects opens their account next. */
export function usePrefetching(): void {
  const config = useConfig()
  const events = useEvents()
  useEffect(() => {
    const timer = setTimeout(() => {
      for (const adapter of config.adapters.values()) adapter.preload?.().catch(() => {})
    }, afterOpening)
    // Connecting closes the modal, which this timer outlives.
    const stop = events.on('connect', () => setTimeout(prefetch, afterConnecting, views.Account))
    return () => {
      clearTimeout(timer)
      stop()
    }
  }, [config, events])
}
