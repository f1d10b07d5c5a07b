import type { Namespace } from '../../base/caip.ts'
import { signInToasts } from '../../base/messages/sign-in-toasts.ts'
import { translate } from '../../base/messages/translate.ts'
import type { SiwxBackend, SiwxPolicy, SiwxProof, SiwxSession } from '../../contracts/sign-in.ts'
import { disconnect } from '../../kernel/connection/disconnect.ts'
import { untilRestored } from '../../kernel/connection/until-restored.ts'
import type { Context } from '../../kernel/context.ts'
import { toastsOf } from '../../kernel/feedback/toasts.ts'
import type { Account } from '../../kernel/state.ts'
import type { Held } from './held.ts'
import { namespaceOf, type Sessions } from './logins.ts'
import { offerOneStep } from './one-step.ts'
import type { Prompt } from './prompt.ts'
import type { Signer } from './signer.ts'
import type { SignInState } from './state.ts'
import type { Tokens } from './tokens.ts'

interface Parts {
  option: SiwxPolicy
  own: SignInState
  backend: SiwxBackend
  sessions: Sessions
  held: Held
  signer: Signer
  tokens: Tokens
  prompt: Prompt
  getSession(namespace: Namespace): SiwxSession | undefined
  submit(namespace: Namespace, params: { proof: SiwxProof }): Promise<SiwxSession>
}

/** Keeps logins in step with the wallets. Gives the functions that stop it. */
export function followAccounts(context: Context, parts: Parts): (() => void)[] {
  const { state, events, modal, logger } = context
  const toasts = toastsOf(context)
  const { option, own, sessions, held, signer, tokens, prompt, getSession } = parts
  const prompts = option.required !== false || option.promptOnConnect !== false
  const oneStep = offerOneStep(context, parts.backend, prompts)
  let active = true
  /** Set while an outage disconnects a wallet, whose login the server keeps. */
  let outage = false

  const warn = (error: unknown): void => logger.log('warn', `Sign-in: ${error}`)
  const isCurrent = ({ namespace, caipAddress }: Account): boolean =>
    active && state.accounts[namespace]?.caipAddress === caipAddress

  function signOut(namespace: Namespace): void {
    if (option.signOutOnDisconnect === false) return
    // A token signs its other chain in ahead, and that chain may never have connected.
    const ahead = (own.sessions ?? []).filter(({ user }) => user).map(namespaceOf)
    for (const item of new Set([namespace, ...ahead]))
      if (item === namespace || state.accounts[item]?.status === 'disconnected')
        sessions.remove(item).catch(warn)
  }

  function failToStart(namespace: Namespace): void {
    outage = true
    for (const item of held.siblings(namespace)) disconnect(context, item).catch(warn)
    outage = false
    modal.open({ route: { view: 'Connect' } })
    toasts.show({
      variant: 'error',
      message: translate(context, signInToasts, 'signIn.startFailed'),
    })
  }

  /** Ends a login that belongs to another account or network. */
  async function reconcile(account: Account, connecting: boolean): Promise<void> {
    const { namespace } = account
    // Asked afresh, since another tab may have signed this very account in by now.
    const known = await sessions.refresh().then(() => true, warn)
    if (!isCurrent(account)) return
    const signedIn = getSession(namespace)
    const stale = own.sessions?.find((session) => namespaceOf(session) === namespace)
    // Another account of the same user takes the login over, so that the server never lacks one.
    const sameUser = stale?.user?.accounts.some(({ address }) => address === account.address)
    if (sameUser && !signedIn && tokens.serves(namespace)) await tokens.run(namespace).catch(warn)
    if (!isCurrent(account)) return
    if (stale && !getSession(namespace)) sessions.remove(namespace).catch(warn)
    tokens.followEmail(namespace)
    own.sessions ??= []
    if (!known && !signedIn && connecting && option.required !== false) failToStart(namespace)
    else prompt.update()
  }

  async function onConnect(account: Account, restored: boolean): Promise<void> {
    const { namespace } = account
    signer.stop(namespace)
    const proof = oneStep.take(account)
    if (proof) {
      const submitted = parts.submit(namespace, { proof })
      prompt.update(namespace)
      const message = translate(context, signInToasts, 'signIn.authenticating')
      toasts.show({ variant: 'loading', message, autoClose: false })
      await submitted.catch((error) => {
        warn(error)
        // The visitor did nothing wrong, and is simply asked for an ordinary signature.
        own.error = undefined
      })
      if (state.toast?.message === message) toasts.hide()
    } else if (!restored) prompt.update(prompts && namespace)
    if (isCurrent(account)) await reconcile(account, true)
  }

  if (sessions.expected())
    sessions.refresh().catch(() => {
      own.sessions ??= []
    })
  // With no login expected, the backend is asked only once a wallet is there.
  else
    Promise.all([...context.config.adapters.keys()].map((key) => untilRestored(context, key))).then(
      () => {
        if (!Object.values(state.accounts).some(({ address }) => address)) own.sessions ??= []
      },
    )

  return [
    () => {
      active = false
    },
    oneStep.stop,
    sessions.watch(() => prompt.update()),
    events.on('connect', ({ account, restored }) => void onConnect(account, restored)),
    events.on('change', ({ account, previous }) => {
      // A change of wallet has been handled as a connection.
      if (account.connectorId !== previous.connectorId) return
      signer.stop(account.namespace)
      const inFront = account.namespace === state.activeNamespace
      prompt.update(prompts && (inFront || option.required !== false) && account.namespace)
      reconcile(account, false)
    }),
    // A moment later: while an account is being restored, its login is not known yet.
    events.on('network', () => queueMicrotask(() => own.sessions && prompt.update())),
    events.on('disconnect', ({ previous: { namespace, connectorId } }) => {
      signer.stop(namespace)
      if (context.connectors.find(connectorId, namespace)?.auth) tokens.stop()
      if (!outage) signOut(namespace)
      queueMicrotask(prompt.update)
    }),
    events.on('absent', ({ namespace }) => sessions.expected() && signOut(namespace)),
  ]
}
