import { ref } from 'valtio/vanilla'
import { parseCaipAddress, parseCaipNetworkId } from '../../base/caip.ts'
import { LatchkeyError, toLatchkeyError } from '../../base/error.ts'
import { refusal } from '../../base/refusal.ts'
import { createStore, type ReadableStore } from '../../base/store.ts'
import { defineFeature } from '../../kernel/feature.ts'
import type { Latchkey } from '../../kernel/latchkey.ts'
import { transactions } from '../../outbox/transactions/tracker.ts'
import { mayHaveSent } from '../send/doubt.ts'
import { reviewSend, type SendReview } from '../send/review.ts'
import { send } from '../send/send.ts'
import { keepInView } from './keep-in-view.ts'
import { type Bill, type PaymentRequest, type PaymentResult, readRequest } from './request.ts'

export interface PaymentState {
  bill: Bill | undefined
  step: 'idle' | 'checking' | 'review' | 'signing' | 'confirming' | 'done'
  review: SendReview | undefined
  /** `INSUFFICIENT_FUNDS` when the visitor is short. */
  error: LatchkeyError | undefined
  /** The latest transaction's outcome. */
  result: PaymentResult | undefined
}

export interface Payments extends ReadableStore<PaymentState> {
  /** As `pay`. With `modal: false` nothing opens, and the app calls the steps below itself. */
  request(request: PaymentRequest & { modal?: boolean | undefined }): Promise<PaymentResult>
  /** Works out `review`, once a wallet is on the bill's network. Failures go to `error`. */
  check(): Promise<void>
  /** Sends what was reviewed. Failures go to `error`; one that may have sent it ends as `unknown`. */
  confirm(): Promise<void>
  /** Ends the request with what is known so far. */
  cancel(): void
}

export const payments: (client: Latchkey) => Payments = /* @__PURE__ */ defineFeature(
  (context, { client, onDestroy }) => {
    const blank = { step: 'idle', review: undefined, error: undefined, result: undefined } as const
    const { state, get, subscribe } = createStore<PaymentState>({ ...blank, bill: undefined })
    let open:
      | {
          finish(result: PaymentResult): void
          signal: AbortSignal
          isShown(): boolean
          onSent: PaymentRequest['onSent']
        }
      | undefined
    let checks = 0
    const isBusy = (): boolean => ['signing', 'confirming', 'done'].includes(state.step)
    const cancel = (): void =>
      open?.finish(
        state.step === 'signing'
          ? { status: 'unknown' }
          : (get().result ?? { status: 'cancelled' }),
      )
    onDestroy(cancel)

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

    async function confirm(): Promise<void> {
      const [{ review }, own] = [state, open]
      if (!review || !own || isBusy()) return
      const { signal } = own
      const { networkId, address: payer } = parseCaipAddress(review.from)
      checks++
      Object.assign(state, { step: 'signing', error: undefined })
      try {
        const onSent = (hash: string): void => own.onSent?.({ hash, networkId, payer })
        const hash = await send(client, { review, signal, onSent })
        Object.assign(state, {
          step: 'confirming',
          result: { status: 'pending', hash, networkId, payer },
        })
        const sent = await transactions(client).wait({ hash, signal })
        const status =
          sent.status === 'confirmed' ? 'paid' : sent.status === 'pending' ? 'pending' : 'failed'
        const result = {
          status,
          hash: (status !== 'failed' && sent.replacedBy) || hash,
          networkId,
          payer,
        } as const
        Object.assign(state, {
          step: status === 'failed' ? 'review' : 'done',
          review: undefined,
          result,
        })
        if (status !== 'failed' || !own.isShown()) return own.finish(result)
        await check()
      } catch (error) {
        if (signal.aborted) return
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
        throw new LatchkeyError('REQUEST_PENDING', 'An earlier payment is still under way')
      }
      cancel()
      Object.assign(state, blank, { bill: ref(bill) })
      return new Promise((resolve) => {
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
            controller.abort()
            asked.signal?.removeEventListener('abort', withdraw)
            view?.stop()
            Object.assign(state, { step: 'done', result })
            resolve(result)
          },
        }
      })
    }

    return { get, subscribe, request, check, confirm, cancel }
  },
)

/**
 * Asks the visitor to pay, in the modal: they connect, switch, review and send. Have your server
 * check the hash with `confirmPayment` before you deliver anything.
 *
 * @example
 * const result = await pay(latchkey, { network: base, recipient, token: usdc, amount: 12_000_000n })
 */
export function pay(client: Latchkey, request: PaymentRequest): Promise<PaymentResult> {
  return payments(client).request(request)
}
