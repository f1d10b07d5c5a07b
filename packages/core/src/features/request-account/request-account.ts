import type { Namespace } from '../../base/caip.ts'
import { abortError, bounded, loaded } from '../../base/wait.ts'
import type { SiwxSession } from '../../contracts/sign-in.ts'
import { untilRestored } from '../../kernel/connection/until-restored.ts'
import { contextOf } from '../../kernel/context-of.ts'
import type { Latchkey } from '../../kernel/latchkey.ts'
import type { Account } from '../../kernel/state.ts'

/** What `requestAccount` waits for. */
export interface RequestAccountParams {
  /** Default: whichever the visitor connects. */
  namespace?: Namespace | undefined
  /** Where sign-in is optional, `false` settles for a connection. Default: true. */
  signIn?: boolean | undefined
  /** Stops the wait, with `ABORTED`. The modal stays as it is. */
  signal?: AbortSignal | undefined
}

/** The account, or `left` if the visitor closed the modal first. */
export type RequestAccountResult =
  | {
      status: 'connected'
      account: Account & { address: string }
      session: SiwxSession | undefined
    }
  /** The visitor closed the modal first, or the client was destroyed. */
  | { status: 'left'; account?: undefined; session?: undefined }

/**
 * Resolves once the visitor is connected, on one of the app's networks, and signed in if the app has
 * sign-in. It opens the modal only if a step is missing.
 *
 * @example
 * const { account } = await requestAccount(latchkey)
 * if (account) await mint(account.address)
 */
export async function requestAccount(
  client: Latchkey,
  { namespace, signIn = true, signal }: RequestAccountParams = {},
): Promise<RequestAccountResult> {
  const context = contextOf(client)
  const { config, state, store, events, networks } = context
  const { siwx } = config.options
  const current = (): Namespace => namespace ?? state.activeNamespace
  const stops: (() => void)[] = []
  let timer: ReturnType<typeof setTimeout> | undefined
  let over = false

  async function follow(finish: (result: RequestAccountResult) => void): Promise<void> {
    stops.push(events.on('destroy', () => finish({ status: 'left' })))
    context.start()
    await untilRestored(context, current())
    const wanted = siwx && (signIn || siwx.required !== false)
    const module = wanted ? await loaded(import('../sign-in/flow.ts')) : undefined
    if (over) return
    const flow = module?.signInFlow(context)
    const usable = (): boolean =>
      state.accounts[current()]?.status === 'connected' && !networks.mustSwitch(current())
    let asked = false

    function check(): void {
      const { sessions, step } = flow?.get() ?? {}
      if (usable() && !flow?.isHeld(current())) {
        const account = client.getAccount(current()) as Account & { address: string }
        finish({ status: 'connected', account, session: flow?.getSession(current()) })
      } else if (state.modal.open && (!usable() || asked)) return
      // An earlier login or a token may still spare the visitor the view.
      else if (usable() && (!sessions || step === 'verifying')) return
      else if (usable() && !asked) {
        asked = true
        flow?.invite(current())
        checkSoon()
      } else finish({ status: 'left' })
    }

    // A task later, since one view closes a moment before the next step's opens.
    function checkSoon(): void {
      clearTimeout(timer)
      timer = setTimeout(check)
    }

    const noteView = (): void => {
      asked ||= state.navigation.stack.some(({ view }) => view === 'SIWXSignMessage')
    }
    stops.push(store.subscribe(checkSoon), events.on('navigate', noteView))
    if (flow) stops.push(flow.subscribe(checkSoon))
    noteView()
    if (!usable()) client.open({ namespace })
    check()
  }

  if (signal?.aborted) throw abortError(signal)
  const outcome = new Promise<RequestAccountResult>((resolve, reject) =>
    follow(resolve).catch(reject),
  )
  try {
    return await bounded(outcome, { signal })
  } finally {
    over = true
    clearTimeout(timer)
    for (const stop of stops) stop()
  }
}
