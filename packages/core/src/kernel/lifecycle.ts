import { type InitialState, recentRecord, sessionRecord } from '../base/storage/session.ts'
import type { Context } from './context.ts'
import { sessionState } from './state.ts'

export interface Lifecycle {
  /** Reads storage, once. It adds no listener, so React may call it while rendering. */
  load(initialState?: InitialState): void
  /** Finds wallets and reconnects. Does nothing when already started. */
  start(): void
  destroy(): void
}

/** `whenFramed` runs at the start in a page inside another, and its signal aborts at the end. */
export function createLifecycle(
  getContext: () => Context,
  whenFramed: (signal: AbortSignal) => void,
): Lifecycle {
  let loaded = false
  let stops: (() => void)[] | undefined

  function load(initialState?: InitialState): void {
    if (loaded) return
    loaded = true
    const { config, state, storage } = getContext()
    const drawn = (initialState ?? config.options.initialState)?.session
    Object.assign(state, sessionState(config, storage.read(sessionRecord) ?? drawn, !!drawn))
    state.recentConnectorIds = storage.read(recentRecord) ?? []
  }

  function watchFocus({ events }: Context): () => void {
    const onFocus = (): void => {
      if (document.visibilityState !== 'hidden') events.emit('focus', undefined)
    }
    window.addEventListener('focus', onFocus)
    document.addEventListener('visibilitychange', onFocus)
    return () => {
      window.removeEventListener('focus', onFocus)
      document.removeEventListener('visibilitychange', onFocus)
    }
  }

  return {
    load,
    start() {
      if (stops) return
      stops = []
      load()
      const context = getContext()
      if (typeof document !== 'undefined') stops.push(watchFocus(context))
      context.config.options.siwx?.start(context)
      for (const adapter of context.config.adapters.values())
        if (adapter.start) stops.push(adapter.start())
      context.restore.start()
      if (globalThis.window?.parent && window.parent !== window) {
        const life = new AbortController()
        stops.push(() => life.abort())
        whenFramed(life.signal)
      }
      // English stays if the translation cannot be fetched.
      context.setLocale(context.state).catch(() => {})
    },
    destroy() {
      const { events, modal, features } = getContext()
      modal.close({ force: true })
      events.emit('destroy', undefined)
      for (const stop of stops ?? []) stop()
      features.clear()
      stops = undefined
    },
  }
}
