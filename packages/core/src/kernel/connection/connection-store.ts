import type { Connection, ConnectionState } from '../../contracts/connection.ts'

/** The state of a `Connection`, for an adapter to change and core to follow. */
export interface ConnectionStore extends Pick<Connection, 'getState' | 'subscribe'> {
  /** Tells listeners only of a real change. `undefined` ends the connection for good. */
  set(next: ConnectionState | undefined): void
}

/** The `getState` and `subscribe` of a `Connection`. */
export function createConnectionStore(initial: ConnectionState | undefined): ConnectionStore {
  const listeners = new Set<() => void>()
  let state = initial
  return {
    getState: () => state,
    subscribe(listener) {
      listeners.add(listener)
      return () => void listeners.delete(listener)
    },
    set(next) {
      if (!state || JSON.stringify(next) === JSON.stringify(state)) return
      state = next
      for (const listener of [...listeners]) listener()
    },
  }
}
