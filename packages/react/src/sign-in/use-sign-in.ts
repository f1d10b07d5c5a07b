import type { LatchkeyError } from '@latchkey/core'
import type { SiwxSession } from '@latchkey/core/sign-in'
import { findSession, signInFlow } from '@latchkey/core/sign-in/internal'
import { useMemo, useSyncExternalStore } from 'react'
import { type NamespaceParams, useAccount } from '../hooks/use-account.ts'
import { useConfig } from '../hooks/use-controls.ts'
import { useCore } from '../provider/context.ts'

export interface SignInResult {
  /** `loading` lasts until it is known whether an earlier login still holds. */
  status: 'loading' | 'signedOut' | 'signingIn' | 'signedIn'
  session: SiwxSession | undefined
  /** Why the last attempt failed. */
  error: LatchkeyError | undefined
  signIn(): Promise<SiwxSession>
  /** Where sign-in is required, this disconnects too. */
  signOut(): Promise<void>
  /** Declines to sign in. Where sign-in is required, this disconnects. */
  cancel(): Promise<void>
  /** Asks the server again, for example after it has answered 401. */
  refresh(): Promise<void>
}

const onServer = { sessions: undefined, step: 'idle', error: undefined } as const

/** Marks the promise as handled, so that a click handler need not catch it. */
function handled<T>(promise: Promise<T>): Promise<T> {
  promise.catch(() => {})
  return promise
}

export const useSignInFlow = (): ReturnType<typeof signInFlow> => signInFlow(useCore())

/**
 * The login of the connected account. It needs the `siwx` option.
 *
 * @example
 * const { status, session, signIn, signOut } = useSignIn()
 */
export function useSignIn({ namespace }: NamespaceParams = {}): SignInResult {
  const flow = useSignInFlow()
  const account = useAccount({ namespace })
  const { sessions, step, error } = useSyncExternalStore(flow.subscribe, flow.get, () => onServer)
  const session = findSession(sessions, account, useConfig().options.siwx ?? {})
  const actions = useMemo(
    () => ({
      signIn: () => handled(flow.signIn({ namespace })),
      signOut: () => handled(flow.signOut({ namespace })),
      cancel: () => handled(flow.cancel()),
      refresh: () => handled(flow.refresh()),
    }),
    [flow, namespace],
  )
  const busy = step === 'signing' || step === 'verifying'
  const status = session ? 'signedIn' : busy ? 'signingIn' : sessions ? 'signedOut' : 'loading'
  return { status, session, error, ...actions }
}
