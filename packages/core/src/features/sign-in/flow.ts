import type { Namespace } from '../../base/caip.ts'
import { LatchkeyError } from '../../base/error.ts'
import { createStore, type ReadableStore } from '../../base/store.ts'
import { bounded } from '../../base/wait.ts'
import type { SiwxProof, SiwxSession } from '../../contracts/sign-in.ts'
import { disconnect } from '../../kernel/connection/disconnect.ts'
import type { ActionParams } from '../../kernel/connection/requests.ts'
import type { Context } from '../../kernel/context.ts'
import { emptyAccount } from '../../kernel/state.ts'
import { followAccounts } from './follow-accounts.ts'
import { createSessions } from './logins.ts'
import { createPrompt } from './prompt.ts'
import { createSigner } from './signer.ts'
import { findSession, type SignInState } from './state.ts'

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
  /** Drops the request that the wallet has not answered, and sends a new one. */
  askAgain(): Promise<SiwxSession>
}

function createFlow(context: Context): SignInFlow {
  const { config, state, events } = context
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
  const prompt = createPrompt(context, { required, getSession, signer })

  async function submit(
    namespace: Namespace,
    params: { signal?: AbortSignal; proof?: SiwxProof },
  ): Promise<SiwxSession> {
    const joined = store.state.step === 'signing' || store.state.step === 'verifying'
    try {
      const session = await signer.run(namespace, params)
      if (!joined) events.emit('signIn', { outcome: 'success', namespace })
      prompt.update()
      return session
    } catch (error) {
      if ((error as LatchkeyError).code !== 'ABORTED' && !joined) {
        events.emit('signIn', { outcome: 'error', namespace })
        prompt.update({ invite: true })
      }
      throw error
    }
  }

  async function signIn({ namespace, signal }: ActionParams = {}): Promise<SiwxSession> {
    context.start()
    const key = namespace ?? state.activeNamespace
    // Awaited only when needed: a wallet may need the click to open its window.
    if (state.accounts[key]?.status === 'reconnecting')
      await bounded(context.restore.settled(key).then(sessions.refresh), { signal })
    return getSession(key) ?? submit(key, { signal })
  }

  return {
    get: store.get,
    subscribe: store.subscribe,
    getSession,
    signIn,
    askAgain() {
      signer.stop(undefined, { keepDraft: true })
      return signIn()
    },
    async signOut(params) {
      const namespace = params?.namespace ?? state.activeNamespace
      signer.stop(namespace)
      await Promise.all([sessions.remove(namespace), required && disconnect(context, namespace)])
    },
    async cancel() {
      const namespace = state.activeNamespace
      signer.stop()
      if (getSession()) return
      events.emit('signIn', { outcome: 'cancel', namespace })
      if (required) await disconnect(context, namespace)
      else prompt.close()
    },
    refresh: () => sessions.refresh().then(() => prompt.update()),
    start() {
      const parts = { option, backend, sessions, signer, prompt, getSession, submit }
      const stops = [prompt.guard(), ...followAccounts(context, { ...parts, own: store.state })]
      stops.push(
        events.on('destroy', () => {
          for (const stop of stops) stop()
          signer.stop()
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
