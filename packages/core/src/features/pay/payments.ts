import { ref } from 'valtio/vanilla'
import { LatchkeyError, toLatchkeyError } from '../../base/error.ts'
import { parseCaipNetworkId } from '../../base/parse-caip.ts'
import { refusal } from '../../base/refusal.ts'
import { createStore, type ReadableStore } from '../../base/store.ts'
import type { RepeatParams } from '../../kernel/connection/requests.ts'
import { defineFeature } from '../../kernel/feature.ts'
import type { Latchkey } from '../../kernel/latchkey.ts'
import { enterChain } from '../../kernel/networks/enter-chain.ts'
import { outbox } from '../../outbox/outbox.ts'
import { mayHaveSent } from '../../outbox/outcome.ts'
import { type Entry, movedNothing } from '../../outbox/record.ts'
import { reviewSend, type SendReview } from '../send/review.ts'
import { submitTransfer } from '../send/send.ts'
import { keepInView } from './keep-in-view.ts'
import {
  type Bill,
  type PaymentRequest,
  type PaymentResult,
  paidBill,
  readRequest,
  resultOf,
} from './request.ts'

/** The payment that is being asked for, and its step. */
export interface PaymentState {
  bill: Bill | undefined
  step: 'idle' | 'checking' | 'review' | 'signing' | 'confirming' | 'done'
  review: SendReview | undefined
  /** `INSUFFICIENT_FUNDS` when the visitor is short. */
  error: LatchkeyError | undefined
  /** The latest transaction's outcome. It is kept up to date after the request has resolved. */
  result: PaymentResult | undefined
}

/** The steps of a payment, for an app that draws its own interface. */
export interface Payments extends ReadableStore<PaymentState> {
  /** As `pay`. With `modal: false` nothing opens, and the app calls the steps below itself. */
  request(request: PaymentRequest & { modal?: boolean | undefined }): Promise<PaymentResult>
  /** Shows the modal's wallets for the bill's network. */
  connect(): void
  /** Works out `review`, once a wallet is on the bill's network. Failures go to `error`. */
  check(): Promise<void>
  /** Sends what was reviewed. Failures go to `error`; one that may have sent it ends as `unknown`. */
  confirm(params?: RepeatParams): Promise<void>
  /** Ends the request with what is known so far. */
  cancel(): void
}

/** After this, a payment that is not yet in a block is given to the app as `pending`. */
const confirmationTime = 25_000

/** Gives the client's Pay feature. */
export const payments: (client: Latchkey) => Payments = /* @__PURE__ */ defineFeature(
  (context, { client, onDestroy }) => {
    const blank = { step: 'idle', review: undefined, error: undefined, result: undefined } as const
    const { state, get, subscribe } = createStore<PaymentState>({ ...blank, bill: undefined })
    const box = outbox(client)
    let open:
      | {
          finish(result: PaymentResult): void
          signal: AbortSignal
          isShown(): boolean
          onSent: PaymentRequest['onSent']
        }
      | undefined
    let outcome: Promise<PaymentResult>
    let checks = 0
    let timer: ReturnType<typeof setTimeout> | undefined
    /** The outbox's requests for the bill that is shown, and what stops following each. */
    const followed = new Map<string, () => void>()
    const isBusy = (): boolean => ['signing', 'confirming', 'done'].includes(state.step)
    const live = (): Entry[] =>
      [...followed.keys()].flatMap((id) => box.find(id) ?? []).filter((one) => !movedNothing(one))
    function cancel(): void {
      const { step, result } = get()
      const inDoubt = step === 'signing' || (step !== 'confirming' && live().length)
      open?.finish(inDoubt ? { status: 'unknown' } : (result ?? { status: 'cancelled' }))
    }
    onDestroy(cancel)

    /** Shows where a request stands, however late that is learned, and in whichever tab. */
    function show(entry: Entry): void {
      const result = resultOf(entry)
      if (!result || state.result?.status === 'paid') return
      const others = live().some(({ id }) => id !== entry.id)
      if (result.status === 'failed' && others) return
      checks++
      clearTimeout(timer)
      Object.assign(state, { result, review: undefined, error: undefined })
      if (result.status !== 'failed' && state.bill) state.bill = ref(paidBill(state.bill, entry))
      if (!open) return
      if (result.status === 'pending') {
        state.step = 'confirming'
        timer = setTimeout(() => open?.finish(result), confirmationTime)
      } else if (result.status === 'paid' || !open.isShown()) {
        box.change(entry.id, { told: true })
        open.finish(result)
      } else {
        state.step = 'review'
        check()
      }
    }

    function follow(entry: Entry): void {
      if (followed.has(entry.id)) return
      followed.set(
        entry.id,
        box.follow(entry.id, (now) => followed.has(now.id) && show(now)),
      )
      show(entry)
    }

    /** Takes up the requests for this order that an earlier call, visit or another tab made. */
    function resume(): void {
      const id = state.bill?.id
      for (const entry of box.get().list)
        if (id && entry.payment?.id === id && !movedNothing(entry)) follow(entry)
    }
    onDestroy(box.subscribe(() => queueMicrotask(resume)))

    async function check(): Promise<void> {
      const { bill } = state
      if (!bill || !open || isBusy()) return
      const turn = ++checks
      const { namespace } = parseCaipNetworkId(bill.networkId)
      const { token, amount, recipient: to } = bill
      Object.assign(state, { step: 'checking', review: undefined })
      try {
        const review = await reviewSend(client, {
          token,
          amount,
          to,
          namespace,
          signal: open.signal,
        })
        if (review.network.caipNetworkId !== bill.networkId)
          throw refusal('WRONG_NETWORK', 'accountChanged')
        // The recipient would get less than was asked, and a server would refuse the payment.
        if (review.tokenFee) throw refusal('UNSUPPORTED', 'tokenRefuses')
        if (turn === checks)
          Object.assign(state, { step: 'review', review: ref(review), error: undefined })
      } catch (error) {
        if (turn === checks) Object.assign(state, { step: 'review', error: toLatchkeyError(error) })
      }
    }

    async function confirm(params?: RepeatParams): Promise<void> {
      const [{ review, bill }, own] = [state, open]
      if (!review || !bill || !own || isBusy()) return
      const { signal } = own
      checks++
      Object.assign(state, { step: 'signing', error: undefined })
      let heard: string | undefined
      function onStatus(entry: Entry): void {
        if (open === own) follow(entry)
        const result = resultOf(entry)
        if (!result || result.hash === heard || (heard && result.status === 'failed')) return
        const { status: _, ...sent } = result
        heard = sent.hash
        own?.onSent?.(sent)
      }
      try {
        await submitTransfer(client, review, {
          signal,
          despite: params?.despite,
          quiet: true,
          untold: true,
          payment: bill.id ? { id: bill.id, token: bill.token.address } : undefined,
          onStatus,
        })
      } catch (error) {
        if (signal.aborted || state.step !== 'signing') return
        Object.assign(state, { step: 'review', error: toLatchkeyError(error) })
        if (mayHaveSent(error)) own.finish({ status: 'unknown' })
        else if (!own.isShown()) cancel()
      }
    }

    async function request({
      modal = true,
      ...asked
    }: Parameters<Payments['request']>[0]): Promise<PaymentResult> {
      context.start()
      const bill = await readRequest(client, asked)
      if (asked.signal?.aborted) return { status: 'cancelled' }
      if (modal && context.state.modal.open && !context.modal.canClose())
        throw new LatchkeyError(
          'REQUEST_PENDING',
          'The modal is waiting for the visitor to finish something else',
        )
      if (open && isBusy()) {
        if (modal) context.modal.open({ route: { view: 'Pay' } })
        if (bill.id && bill.id === state.bill?.id) return outcome
        throw new LatchkeyError('REQUEST_PENDING', 'An earlier payment is still under way')
      }
      cancel()
      for (const stop of followed.values()) stop()
      followed.clear()
      Object.assign(state, blank, { bill: ref(bill) })
      outcome = new Promise((resolve) => {
        const controller = new AbortController()
        // Closing the modal does not withdraw what the wallet was asked, so its answer is awaited.
        const view = modal ? keepInView(context, bill, () => isBusy() || cancel()) : undefined
        const withdraw = (): void => {
          cancel()
          view?.close()
        }
        asked.signal?.addEventListener('abort', withdraw)
        open = {
          signal: controller.signal,
          onSent: asked.onSent,
          isShown: () => view?.isShown() ?? true,
          finish(result) {
            open = undefined
            checks++
            clearTimeout(timer)
            controller.abort()
            asked.signal?.removeEventListener('abort', withdraw)
            view?.stop()
            Object.assign(state, { step: 'done', result })
            resolve(result)
          },
        }
        box.refresh()
        resume()
      })
      return outcome
    }

    function connect(): void {
      if (!state.bill) return
      if (!context.state.modal.open) context.modal.open()
      context.navigation.push({ view: 'Connect' })
      enterChain(context, context.networks.describe(state.bill.networkId))
    }

    return { get, subscribe, request, connect, check, confirm, cancel }
  },
)

/**
 * Asks the visitor to pay, in the modal: they connect, switch, review and send. Have your server
 * check the hash with `confirmPayment` before you deliver anything.
 *
 * @example
 * const result = await pay(latchkey, { id, network: base, recipient, token: usdc, amount: 12_000_000n })
 */
export function pay(client: Latchkey, request: PaymentRequest): Promise<PaymentResult> {
  return payments(client).request(request)
}
