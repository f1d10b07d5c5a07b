import { type Approval, LatchkeyError } from '@latchkey/core'
import type { Failure } from '../schema/entities.ts'
import type { Payload } from '../schema/messages.ts'
import { checkPayload, createId } from './channel.ts'
import { fromFailure, markUnsent } from './errors.ts'
import type { Host } from './host.ts'
import { hasModal } from './modal.ts'
import { readTheme } from './open-channel.ts'

export interface Approvals {
  /** Gives the signature or hash once the user has approved. */
  request(chainId: string, request: { method: string; params?: unknown }): Promise<unknown>
  cancel(id: string): void
  /** Aborts every request that waits for the user. Reads carry on. */
  cancelAll(): Promise<unknown>
}

interface Entry {
  payload: Payload<'submitRequest'>
  resolve(result: unknown): void
  reject(error: unknown): void
  /** Set once it is the user's turn to answer this one. */
  submitted?: Promise<unknown>
}

const maxPending = 99

/** How the site ends a request. Any other error while waiting says nothing of what became of it. */
const endings = new Set([
  'ABORTED',
  'EXPIRED',
  'INVALID_INPUT',
  'METHOD_NOT_ALLOWED',
  'NOTHING_TO_MOVE',
  'REJECTED',
  'RPC_ERROR',
  'UNSUPPORTED',
  'UNSUPPORTED_CHAIN',
])

/** These can follow a submission that went through. */
const silences = new Set(['INTERNAL', 'UNAVAILABLE', 'UNSUPPORTED_VERSION'])

/** Only the site's own word is final. `taken`: it had accepted the request. */
function isFinal({ code, cause }: LatchkeyError, taken: boolean): boolean {
  const failure = cause as Failure | undefined
  if (!failure) return false
  if (taken) return failure.unsent ?? endings.has(failure.code)
  return code !== 'WALLET_ERROR' && !silences.has(failure.code)
}

/** The `FRAME_` codes tell the app that the request may have been sent. */
const toUnknown = (error: LatchkeyError): LatchkeyError =>
  /^FRAME_/.test(error.code) ? error : fromFailure({ code: 'OUTCOME_UNKNOWN' })

// Without this, a frame cannot tell whether something has been drawn over it.
const canProveVisibility = (): boolean =>
  typeof IntersectionObserverEntry !== 'undefined' &&
  'isVisible' in IntersectionObserverEntry.prototype

export function createApprovals(host: Host): Approvals {
  const { state, channel, windows, site, context } = host
  const queue = new Map<string, Entry>()

  function update(id: string, change: Partial<Approval>): void {
    state.approvals = state.approvals.map((one) => (one.id === id ? { ...one, ...change } : one))
  }

  function remove(id: string): void {
    queue.delete(id)
    state.approvals = state.approvals.filter((one) => one.id !== id)
  }

  /** True when it shows in the modal. */
  function show(id: string): boolean {
    if (host.user?.approvesInFrame && canProveVisibility() && hasModal(context)) {
      const query = new URLSearchParams({ projectId: site.projectId })
      const theme = readTheme(context).themeMode
      update(id, { frameUrl: `${site.origin}/approve?${query}#request=${id}&theme=${theme}` })
      return true
    }
    const window = windows.describe(id, { request: id })
    update(id, { window: { ...window, blocked: !windows.open(window) } })
    return false
  }

  /** One at a time, so that each transaction is reviewed with the nonce that it will really have. */
  async function presentNext(): Promise<void> {
    const [entry] = queue.values()
    if (!entry || entry.submitted) return
    const { id } = entry.payload
    const stopVouching = windows.vouchFor(id)
    const inFrame = show(id)
    const submitted = channel.call('submitRequest', entry.payload)
    entry.submitted = submitted
    let taken = false
    try {
      update(id, await submitted)
      taken = true
      const { result } = await channel.call('awaitRequest', { id })
      remove(id)
      entry.resolve(result)
    } catch (cause) {
      const error = cause as LatchkeyError
      const final = isFinal(error, taken)
      remove(id)
      entry.reject(final ? markUnsent(error) : toUnknown(error))
      // The app has stopped waiting, so it must not stay approvable.
      if (!final) channel.call('cancelRequest', { id }).catch(() => {})
    }
    stopVouching()
    // The window may have enrolled this browser, which lets later ones show in the modal.
    if (!inFrame && host.user) host.refresh().catch(() => {})
    presentNext()
  }

  async function withdraw(id: string): Promise<void> {
    const entry = queue.get(id)
    const abort = (): void => entry?.reject(markUnsent(fromFailure({ code: 'ABORTED' })))
    remove(id)
    if (!entry?.submitted) return abort()
    // A failed submission is reported where it was made.
    if (!(await entry.submitted.catch(() => undefined))) return
    // The server decides who came first. If the user has just approved, the app still gets the hash.
    await channel.call('cancelRequest', { id }).then(
      ({ withdrawn }) => withdrawn && abort(),
      (error) => entry.reject(error.cause?.unsent ? markUnsent(error) : toUnknown(error)),
    )
  }

  return {
    request: (chainId, request) =>
      new Promise((resolve, reject) => {
        const id = createId()
        const payload = checkPayload('submitRequest', { id, chainId, request })
        if (!host.user) throw markUnsent(fromFailure({ code: 'SESSION_EXPIRED' }))
        if (queue.size >= maxPending)
          throw new LatchkeyError('REQUEST_PENDING', `${maxPending} requests are already waiting`)
        queue.set(id, { payload, resolve, reject })
        const window = windows.describe(id, { request: id })
        state.approvals = [...state.approvals, { id, method: request.method, window }]
        // No await comes before this: a window needs the click.
        presentNext()
      }),
    cancel(id) {
      withdraw(id)
      presentNext()
    },
    cancelAll: () => Promise.all([...queue.keys()].map(withdraw)),
  }
}
