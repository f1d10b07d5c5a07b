import { createStore, type ReadableStore } from '../../base/store.ts'
import { defineFeature } from '../../kernel/feature.ts'
import type { Latchkey } from '../../kernel/latchkey.ts'
import { gateway } from './gateway.ts'

export interface RemoteState {
  /** What the gateway offers the project. `undefined` until it has said. */
  flags: Record<string, boolean> | undefined
}

/** The features that the gateway's operator has switched on for this project. */
export interface RemoteFeatures extends ReadableStore<RemoteState> {
  /** Asks once, and again 30 s after a failure. It never rejects; nothing should wait for it. */
  load(): Promise<void>
}

const retryGap = 30_000

/** Gives the client's copy of the gateway's feature flags. */
export const remoteFeatures: (client: Latchkey) => RemoteFeatures = /* @__PURE__ */ defineFeature(
  ({ logger }, { client }) => {
    const api = gateway(client)
    const { state, get, subscribe } = createStore<RemoteState>({ flags: undefined })
    let asking: Promise<void> | undefined
    let failedAt = 0

    async function ask(): Promise<void> {
      try {
        const { features } = await api.get<{ features: object }>('/appkit/v1/config')
        const known = Object.entries(features).filter(([, on]) => typeof on === 'boolean')
        state.flags = Object.fromEntries(known)
      } catch (error) {
        logger.log('warn', `No remote features: ${(error as Error).message}`)
        failedAt = Date.now()
        asking = undefined
      }
    }

    return {
      get,
      subscribe,
      async load() {
        if (api.configured && Date.now() - failedAt >= retryGap) asking ??= ask()
        await asking
      },
    }
  },
)
