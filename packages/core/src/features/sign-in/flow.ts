import type { Namespace } from '../../base/caip.ts'
import { LatchkeyError } from '../../base/error.ts'
import { createStore, type ReadableStore } from '../../base/store.ts'
import { bounded } from '../../base/wait.ts'
import type { SiwxProof, SiwxSession } from '../../contracts/sign-in.ts'
import { disconnect } from '../../kernel/connection/disconnect.ts'
import type { ActionParams } from '../../kernel/connection/requests.ts'
import { untilRestored } from '../../kernel/connection/until-restored.ts'
import type { Context } from '../../kernel/context.ts'
import { emptyAccount } from '../../kernel/state.ts'
import { followAccounts } from './follow-accounts.ts'
import { createHeld } from './held.ts'
import { createSessions } from './logins.ts'
import { createPrompt } from './prompt.ts'
import { createSigner } from './signer.ts'
import { findSession, type SignInState } from './state.ts'
import { createTokens } from './tokens.ts'

/** Signs connected accounts in and out, and holds their sessions. */
export interface SignIn extends ReadableStore<SignInState> {
  /** The login of the namespace's account. Default: the active namespace. */
  getSession(namespace?: Namespace): SiwxSession | undefined
  /** Asks the wallet for a signature, unless the account is signed in already. */
  signIn(params?: ActionParams): Promise<SiwxSession>
  /** Where sign-in is required, this disconnects too. */
  signOut(params?: Pick<ActionParams, 'namespace'>): Promise<void>
  /** Declines to sign in. Where sign-in is required, this disconnects. */
  cancel(): Promise<void>
  /** Asks the backend again, for example after it has answered 401. */
  refresh(): Promise<void>
}

export interface SignInFlow extends SignIn {
  start(): void
  /** See `checkSignedIn`. */
  check(namespace: Namespace): Promise<void> | undefined
  /** Whether the namespace's account is connected and has yet to sign in. */
  isHeld(namespace: Namespace): boolean
  /** Shows the sign-in view for that account, or signs it in by its token. */
  invite(namespace: Namespace): void
  /** Whether `cancel` would disconnect the account that is being asked. */
  cancelDisconnects(): boolean
  /** Drops the request that the wallet has not answered, and sends a new one. */
  askAgain(): Promise<SiwxSession>
}

function createFlow(context: Context): SignInFlow {
  const { config, state, events, networks } = context
  const option = config.options.siwx
  if (!option)
    throw new LatchkeyError('INVALID_CONFIG', 'SIWX is not enabled. Pass `siwx` to createLatchkey.')
  const { required = true } = option
  const store = createStore<SignInState>({ sessions: undefined, step: 'idle', error: undefined })
  const backend = option.createBackend(context)
  const sessions = createSessions(context, backend, store.state)
  const signer = createSigner(context, backend, sessions, store.state)

  const getSession = (namespace = state.activeNamespace): SiwxSession | undefined =>
    findSession(
      store.get().sessions,
      state.accounts[namespace] ?? emptyAccount(namespace, 'disconnected'),
      option,
    )
  const own = store.state
  const held = createHeld(context, getSession)
  const tokens = createTokens(context, { backend, sessions, held, own })
  const prompt = createPrompt(context, { required, own, held, signer, tokens })
  const asked = (): Namespace => own.asking ?? state.activeNamespace

  // An email login cannot leave one chain and keep the other, which has signed in.
  const cancelDisconnects = (): boolean =>
    required && !(held.connector(asked())?.auth && held.signedInSibling(asked()))

  function check(namespace: Namespace): Promise<void> | undefined {
    if (!required || !held.has(namespace)) return undefined
    if (own.sessions && (own.error || !tokens.serves(namespace))) return refuse(namespace)
    const looking = own.sessions ? tokens.run(namespace) : sessions.refresh()
    return looking.then(
      () => check(namespace),
      () => refuse(namespace),
    )
  }

  function refuse(namespace: Namespace): never {
    prompt.update(namespace)
    throw new LatchkeyError('SIWX_REQUIRED', `The account on ${namespace} has not signed in`)
  }

  async function submit(
    namespace: Namespace,
    params: { signal?: AbortSignal; proof?: SiwxProof },
  ): Promise<SiwxSession> {
    const joined = own.step === 'signing' || own.step === 'verifying'
    try {
      const session = await signer.run(namespace, params)
      if (!joined) events.emit('signIn', { outcome: 'success', namespace })
      prompt.update()
      return session
    } catch (error) {
      if ((error as LatchkeyError).code !== 'ABORTED' && !joined) {
        events.emit('signIn', { outcome: 'error', namespace })
        prompt.update(namespace)
      }
      throw error
    }
  }

  async function signIn({ namespace, signal }: ActionParams = {}): Promise<SiwxSession> {
    context.start()
    const key = namespace ?? state.activeNamespace
    // Awaited only when needed: a wallet may need the click to open its window.
    if (state.accounts[key]?.status === 'reconnecting')
      await bounded(untilRestored(context, key).then(sessions.refresh), { signal })
    if (!getSession(key) && tokens.serves(key)) {
      const run = tokens.run(key).finally(() => prompt.update(own.error && key))
      await bounded(run, { signal })
    }
    return getSession(key) ?? submit(key, { signal })
  }

  return {
    get: store.get,
    subscribe: store.subscribe,
    getSession,
    signIn,
    check,
    isHeld: held.has,
    invite: prompt.update,
    cancelDisconnects,
    askAgain() {
      signer.stop(undefined, { keepDraft: true })
      return signIn({ namespace: asked() })
    },
    async signOut(params) {
      const namespace = params?.namespace ?? state.activeNamespace
      signer.stop(namespace)
      tokens.stop()
      // One token made the logins of all its chains, and they end together.
      const all = getSession(namespace)?.user ? held.siblings(namespace) : [namespace]
      await Promise.all(
        all.flatMap((item) => [sessions.remove(item), required && disconnect(context, item)]),
      )
    },
    async cancel() {
      const namespace = asked()
      signer.stop()
      tokens.stop()
      if (getSession(namespace)) return
      events.emit('signIn', { outcome: 'cancel', namespace })
      if (cancelDisconnects()) {
        const leaving = held.siblings(namespace).filter((item) => !getSession(item))
        await Promise.all(leaving.map((item) => disconnect(context, item)))
        return
      }
      if (required && namespace === state.activeNamespace)
        networks.activate(held.signedInSibling(namespace) ?? namespace)
      prompt.dismiss()
    },
    refresh: () => sessions.refresh().then(() => prompt.update()),
    start() {
      const parts = { option, own, backend, sessions, held, signer, tokens, prompt }
      const stops = [prompt.guard(), ...followAccounts(context, { ...parts, getSession, submit })]
      stops.push(
        events.on('destroy', () => {
          for (const stop of stops) stop()
          signer.stop()
          tokens.stop()
        }),
      )
    },
  }
}

/** Making it has no side effect, so a server may render with it. */
export function signInFlow(context: Context): SignInFlow {
  const { features } = context
  if (!features.has(createFlow)) features.set(createFlow, createFlow(context))
  return features.get(createFlow) as SignInFlow
}
