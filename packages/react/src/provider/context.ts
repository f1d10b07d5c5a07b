import { type Latchkey, LatchkeyError, type LatchkeyState } from '@latchkey/core'
import { type Context, contextOf, development } from '@latchkey/core/internal'
import { createContext, useContext, useSyncExternalStore } from 'react'

export interface Provided {
  client: Latchkey
  /** What the server drew, and so what hydration has to draw. */
  serverState: LatchkeyState
}

export const LatchkeyContext: React.Context<Provided | undefined> = createContext<
  Provided | undefined
>(undefined)

function useProvided(): Provided {
  const provided = useContext(LatchkeyContext)
  if (development && !provided)
    throw new LatchkeyError(
      'INVALID_CONFIG',
      'Latchkey’s hooks and buttons need a provider above them. Wrap your app in <LatchkeyProvider client={latchkey}>.',
    )
  return provided as Provided
}

/** The client, for anything that has no hook of its own. */
export function useLatchkey(): Latchkey {
  return useProvided().client
}

/** The controllers behind the client, for our own views. */
export function useCore(): Context {
  return contextOf(useLatchkey())
}

/**
 * Renders again when the selected part changes. Select a part of the state or a plain value; a
 * selector that builds a new object each time never settles.
 *
 * @example
 * const open = useLatchkeyState((state) => state.modal.open)
 */
export function useLatchkeyState<T>(select: (state: LatchkeyState) => T): T {
  const { client, serverState } = useProvided()
  const { store } = contextOf(client)
  return useSyncExternalStore(
    store.subscribe,
    () => select(store.get()),
    () => select(serverState),
  )
}
