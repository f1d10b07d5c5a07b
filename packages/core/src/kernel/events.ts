import type { CaipNetworkId, Namespace } from '../base/caip.ts'
import type { LatchkeyError } from '../base/error.ts'
import type { AnalyticsEvent } from '../data/api/schemas/analytics.ts'
import type { Route } from './modal/views.ts'
import type { Account } from './state.ts'

export interface Events {
  /** `restored` is false when the visitor just approved it. */
  connect: { account: Account; restored: boolean }
  /** The address, the network or the wallet of a connected account changed. */
  change: { account: Account; previous: Account }
  /** `ended` is false when the wallet only locked. */
  disconnect: { previous: Account; ended: boolean }
  /** A remembered wallet did not come back: it is gone, locked, or no longer allows the site. */
  absent: { namespace: Namespace }
  /** The active network changed. */
  network: { networkId: CaipNetworkId }
  transaction: { namespace: Namespace; networkId: CaipNetworkId; address: string; hash: string }
  /** A followed transaction is no longer pending. */
  settled: { networkId: CaipNetworkId; address: string; hash: string }
  /** For the gateway's daily counts. */
  track: { event: AnalyticsEvent }
  modal: { open: boolean }
  /** The modal was put back to its first view. An inline one stays open. */
  close: undefined
  navigate: { from: Route; to: Route }
  /** The tab came back into view. */
  focus: undefined
  /** A wallet action failed, or the gateway did under a swap, a purchase or a name. */
  error: { error: LatchkeyError }
  destroy: undefined
}

/** How controllers and features hear of one another without importing one another. */
export interface EventBus {
  on<K extends keyof Events>(name: K, listener: (payload: Events[K]) => void): () => void
  emit<K extends keyof Events>(name: K, payload: Events[K]): void
}

export function createEventBus(): EventBus {
  const listeners: Partial<Record<keyof Events, Set<(payload: never) => void>>> = {}
  return {
    on(name, listener) {
      listeners[name] ??= new Set()
      listeners[name].add(listener)
      return () => void listeners[name]?.delete(listener)
    },
    emit(name, payload) {
      for (const listener of [...(listeners[name] ?? [])]) listener(payload as never)
    },
  }
}
