import {
  type PaymentReporter,
  type PaymentRequest,
  type PaymentResult,
  type PaymentState,
  type Payments,
  pay,
  payments,
  watchPayments,
} from '@latchkey/core/pay'
import { useCallback, useEffect, useRef } from 'react'
import { type ActionState, useAction } from '../hooks/use-action.ts'
import { useLatchkey } from '../provider/context.ts'
import { useStore } from '../provider/use-store.ts'

/** Asks for a payment in the modal. `data` is its result, which may be `cancelled`. */
export function usePay(): ActionState<PaymentResult> & {
  pay(request: PaymentRequest): Promise<PaymentResult>
} {
  const client = useLatchkey()
  const [run, state] = useAction(
    useCallback((request: PaymentRequest) => pay(client, request), [client]),
  )
  return { ...state, pay: run }
}

/** The payment under way and its steps, for an app that draws its own checkout. */
export function usePayment(): Readonly<PaymentState> & Omit<Payments, 'get' | 'subscribe'> {
  const flow = payments(useLatchkey())
  const { request, connect, check, confirm, cancel } = flow
  return { ...useStore(flow), request, connect, check, confirm, cancel }
}

/**
 * As `watchPayments`, while the component is mounted. Put it near the root, so that a payment is
 * reported on whichever page the visitor comes back to.
 */
export function useWatchPayments(report: PaymentReporter): void {
  const client = useLatchkey()
  const latest = useRef(report)
  useEffect(() => {
    latest.current = report
  })
  useEffect(() => watchPayments(client, (payment) => latest.current(payment)), [client])
}
