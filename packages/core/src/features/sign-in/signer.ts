import type { Namespace } from '../../base/caip.ts'
import { LatchkeyError, toLatchkeyError } from '../../base/error.ts'
import { bounded, linkedController } from '../../base/wait.ts'
import type { SiwxBackend, SiwxProof, SiwxSession } from '../../contracts/sign-in.ts'
import { runRequest } from '../../kernel/connection/run-request.ts'
import type { Context } from '../../kernel/context.ts'
import type { Account } from '../../kernel/state.ts'
import { askBackend, type Sessions } from './logins.ts'
import type { SignInState } from './state.ts'

/** One attempt at a time: a message, the wallet's signature, the backend's verdict. */
export interface Signer {
  /** Gets the message ready, so that a tap reaches the wallet at once, as a phone demands. */
  prepare(namespace: Namespace): void
  /** A second call for the same account joins the first. `proof` skips the wallet. */
  run(
    namespace: Namespace,
    params?: { signal?: AbortSignal; proof?: SiwxProof },
  ): Promise<SiwxSession>
  /** Drops the attempt, if it is for that namespace. A late answer is ignored. */
  stop(namespace?: Namespace, options?: { keepDraft: boolean }): void
}

interface Draft {
  caipAddress: string | undefined
  madeAt: number
  written: Promise<string>
  message?: string
  signature?: string
}

/** Half a nonce's life, which leaves the other half for signing. */
const draftLifetime = 5 * 60_000

export function recordFailure({ logger }: Context, state: SignInState, error: LatchkeyError): void {
  state.error = error
  // The view speaks to the visitor. A wrong origin or statement is the developer's to fix.
  if (/^(SIWX|ID_TOKEN)_/.test(error.code)) logger.log('error', `Sign-in: ${error.message}`)
}

export function createSigner(
  context: Context,
  backend: SiwxBackend,
  sessions: Sessions,
  state: SignInState,
): Signer {
  let draft: Draft | undefined
  let current:
    | { namespace: Namespace; controller: AbortController; done: Promise<SiwxSession> }
    | undefined

  const fail = (error: LatchkeyError): void => recordFailure(context, state, error)

  function draftFor(namespace: Namespace): Draft {
    const { status, address, caipAddress } = (context.state.accounts[namespace] ?? {}) as Account
    if (status !== 'connected' || !address)
      throw new LatchkeyError('NOT_CONNECTED', 'No ActiveCaipAddress found')
    const chainId = context.networks.find(context.state.networkIds[namespace])?.caipNetworkId
    if (!chainId) throw new LatchkeyError('WRONG_NETWORK', 'No ActiveCaipNetwork or client found')
    if (draft && draft.caipAddress === caipAddress && Date.now() - draft.madeAt < draftLifetime)
      return draft
    const write = async (): Promise<string> =>
      backend.formatMessage({
        ...(await backend.createRequest({ chainId })),
        accountAddress: address,
      })
    const made: Draft = { caipAddress, madeAt: Date.now(), written: askBackend(write()) }
    made.written.then(
      (message) => Object.assign(made, { message }),
      () => Object.assign(made, { madeAt: 0 }),
    )
    draft = made
    return made
  }

  async function sign(namespace: Namespace, signal: AbortSignal): Promise<SiwxProof> {
    const own = draftFor(namespace)
    state.step = 'preparing'
    const message = own.message ?? (await bounded(own.written, { signal }))
    state.step = 'signing'
    own.signature ??= await runRequest(context, { namespace, signal }, ({ connection, ...scope }) =>
      connection.signMessage({ ...scope, message }),
    )
    return { message, signature: own.signature }
  }

  async function attempt(
    namespace: Namespace,
    signal: AbortSignal,
    given?: SiwxProof,
  ): Promise<SiwxSession> {
    state.error = undefined
    const proof = given ?? (await sign(namespace, signal))
    state.step = 'verifying'
    const added = sessions.add(async () => [
      { ...(await backend.addSession(proof)), cacao: proof.cacao },
    ])
    // After an outage the same signature is sent again, which spares the visitor a second prompt.
    const settle = (error?: LatchkeyError): void => {
      const outage = error?.code === 'RPC_UNAVAILABLE' || error?.code === 'SIWX_UNAVAILABLE'
      if (!outage && draft?.message === proof.message) draft = undefined
    }
    added.then(() => settle(), settle)
    return (await bounded(added, { signal }))[0] as SiwxSession
  }

  return {
    prepare(namespace) {
      if (current) return
      const own = draftFor(namespace)
      if (own.message) return
      state.step = 'preparing'
      const finish = (error?: LatchkeyError): void => {
        if (draft !== own || current) return
        state.step = 'idle'
        if (error) fail(error)
      }
      own.written.then(() => finish(), finish)
    },
    run(namespace, { signal, proof } = {}) {
      if (current?.namespace === namespace) return bounded(current.done, { signal })
      current?.controller.abort()
      const controller = linkedController(signal)
      const finish = (error?: LatchkeyError): void => {
        if (current?.controller !== controller) return
        current = undefined
        state.step = 'idle'
        if (error && error.code !== 'ABORTED') fail(error)
      }
      const done = attempt(namespace, controller.signal, proof).then(
        (session) => {
          finish()
          return session
        },
        (cause) => {
          const error = toLatchkeyError(cause)
          finish(error)
          throw error
        },
      )
      current = { namespace, controller, done }
      return done
    },
    stop(namespace, options) {
      if (
        namespace &&
        namespace !== (current?.namespace ?? state.asking ?? context.state.activeNamespace)
      )
        return
      current?.controller.abort()
      current = undefined
      if (!options?.keepDraft) draft = undefined
      state.step = 'idle'
      state.error = undefined
    },
  }
}
