import type { InitialState, Latchkey } from '@latchkey/core'
import { contextOf, sessionState } from '@latchkey/core/internal'
import { type ReactElement, type ReactNode, useEffect, useMemo } from 'react'
import { LatchkeyContext } from './context.ts'

/** The props of `LatchkeyProvider` and `HeadlessProvider`. */
export interface LatchkeyProviderProps {
  client: Latchkey
  /** This request's visitor, from `initialStateFromCookie`. It is never stored in the client on a server. */
  initialState?: InitialState | undefined
  children?: ReactNode
}

/** The provider without the modal, for an app that draws its own interface and ships none of ours. */
export function HeadlessProvider({
  client,
  initialState,
  children,
}: LatchkeyProviderProps): ReactElement {
  const context = contextOf(client)
  // biome-ignore lint/correctness/useExhaustiveDependencies: initial state matters on the first render only
  const provided = useMemo(() => {
    const { config, serverState } = context
    // Before the first render, so that a returning visitor never sees "Connect wallet" flash.
    if (typeof window !== 'undefined') context.load(initialState)
    const drawn = initialState && sessionState(config, initialState.session, true)
    return { client, serverState: { ...serverState, ...drawn } }
  }, [client])

  // The client outlives the provider, so a second mount under StrictMode finds it running.
  useEffect(() => context.start(), [context])

  return <LatchkeyContext.Provider value={provided}>{children}</LatchkeyContext.Provider>
}
