import type { Namespace } from '../../base/caip.ts'
import { toLatchkeyError } from '../../base/error.ts'
import { abortError, bounded } from '../../base/wait.ts'
import type { Auth } from '../../contracts/auth.ts'
import type { SiwxBackend } from '../../contracts/sign-in.ts'
import type { Context } from '../../kernel/context.ts'
import type { Held } from './held.ts'
import { namespaceOf, type Sessions } from './logins.ts'
import { recordFailure } from './signer.ts'
import type { SignInState } from './state.ts'

/** Signs an email or social login in by its identity token, on all its chains and with no prompt. */
export interface Tokens {
  /** False once the backend has wanted this account's signature instead. */
  serves(namespace: Namespace): boolean
  /** A second call joins the first. It may resolve with the account still not signed in. */
  run(namespace: Namespace): Promise<void>
  /** Renews the login whenever its user changes their email. */
  followEmail(namespace: Namespace): void
  stop(): void
}

export function createTokens(
  context: Context,
  parts: { backend: SiwxBackend; sessions: Sessions; held: Held; own: SignInState },
): Tokens {
  const { config, state, events, networks } = context
  const { backend, sessions, held, own } = parts
  const wantsSignature = new Set<string | undefined>()
  let current: { controller: AbortController; done: Promise<void> } | undefined
  let stopFollowing: (() => void) | undefined

  const addressOn = (namespace: Namespace): string | undefined => state.accounts[namespace]?.address
  const loadAuth = (namespace: Namespace): Promise<Auth> | undefined =>
    backend.addTokenSessions && held.connector(namespace)?.auth?.load()

  async function attempt(namespace: Namespace, signal: AbortSignal): Promise<void> {
    const connector = held.connector(namespace)
    // Its other chain connects a moment after the first, and is signed in ahead.
    const covered = [...config.adapters.keys()].filter(
      (item) =>
        connector?.namespaces.includes(item) &&
        (!addressOn(item) || held.connector(item) === connector),
    )
    const accounts = covered.map((item) => ({
      chainId: networks.current(item).caipNetworkId,
      address: addressOn(item),
    }))
    const getToken = async (nonce: string): Promise<string> =>
      bounded((await (loadAuth(namespace) as Promise<Auth>)).getIdToken({ nonce, signal }), {
        signal,
      })
    const added = await sessions.add(async () => {
      if (signal.aborted) throw abortError(signal)
      return (await backend.addTokenSessions?.({ accounts, getToken })) ?? []
    })
    for (const item of covered)
      if (held.has(item) && accounts.some(({ address }) => address === addressOn(item)))
        wantsSignature.add(addressOn(item))
    if (added.length) events.emit('signIn', { outcome: 'success', namespace })
  }

  function run(namespace: Namespace): Promise<void> {
    if (current) return current.done
    const controller = new AbortController()
    const { signal } = controller
    Object.assign(own, { step: 'verifying', error: undefined })
    const done = bounded(attempt(namespace, signal), { signal })
      .catch((cause) => {
        const error = toLatchkeyError(cause)
        if (!signal.aborted) {
          recordFailure(context, own, error)
          events.emit('signIn', { outcome: 'error', namespace })
        }
        throw error
      })
      .finally(() => current?.done === done && stop())
    current = { controller, done }
    return done
  }

  function stop(): void {
    if (current) own.step = 'idle'
    current?.controller.abort()
    current = undefined
  }

  events.on('destroy', () => stopFollowing?.())

  return {
    run,
    stop,
    serves: (namespace) =>
      !!(backend.addTokenSessions && held.connector(namespace)?.auth) &&
      !wantsSignature.has(addressOn(namespace)),
    followEmail(namespace) {
      loadAuth(namespace)?.then(
        (auth) => {
          let known: string | undefined
          const check = (): void => {
            const email = auth.getState().user?.email
            const signed = own.sessions?.find(({ user }) => user?.email)
            if (!email || !signed || email === known) return
            known = email
            if (signed.user?.email !== email && held.connector(namespaceOf(signed))?.auth)
              run(namespaceOf(signed)).catch(() => {})
          }
          stopFollowing?.()
          stopFollowing = auth.subscribe(check)
          check()
        },
        () => {},
      )
    },
  }
}
