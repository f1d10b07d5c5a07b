import { contextOf } from '../../kernel/context-of.ts'
import type { Latchkey } from '../../kernel/latchkey.ts'
import { outbox } from '../../outbox/outbox.ts'
import type { Entry } from '../../outbox/record.ts'
import { resultOf, type SentPayment } from './request.ts'

/** News of a payment that the app has not acknowledged yet. */
export interface PaymentReport extends SentPayment {
  /** The `id` that `pay` was given. */
  readonly id: string
  /** While `pending`, the hash can still change, as when the wallet raises the fee. */
  readonly status: 'pending' | 'paid' | 'failed'
}

/** Gives `true` once the app's server has taken note of the payment for good. */
export type PaymentReporter = (payment: PaymentReport) => boolean | Promise<boolean>

/** In ms. It doubles after each report that was not acknowledged. */
const firstGap = 1_000
const longestGap = 60_000

function reportOf(entry: Entry): PaymentReport | undefined {
  const result = resultOf(entry)
  const { payment, acknowledged } = entry
  return payment && !acknowledged && result ? { ...result, id: payment.id } : undefined
}

/**
 * Hands each payment that has an `id` to `report`: when its hash is known, when it settles, and
 * then again, also after a reload, until `report` gives `true`. Gives the function that stops.
 *
 * @example
 * watchPayments(latchkey, async ({ id, hash }) => {
 *   const response = await fetch(`/api/orders/${id}/payment`, { method: 'POST', body: hash })
 *   return response.status === 200
 * })
 */
export function watchPayments(client: Latchkey, report: PaymentReporter): () => void {
  const { start, events, logger } = contextOf(client)
  start()
  const box = outbox(client)
  const turns = new Map<string, { said: string; timer?: ReturnType<typeof setTimeout> }>()
  const running = new Set<string>()
  let stopped = false

  async function deliver(id: string, gap: number): Promise<void> {
    const entry = box.find(id)
    const payment = entry && reportOf(entry)
    if (!payment || stopped || running.has(id)) return
    const turn = { said: JSON.stringify(payment) }
    clearTimeout(turns.get(id)?.timer)
    turns.set(id, turn)
    running.add(id)
    let acknowledged = false
    try {
      // Apart, since a change of the outbox is what calls this.
      acknowledged = (await Promise.resolve(payment).then(report)) === true
    } catch {
      logger.log('warn', 'A payment could not be reported, and will be again')
    }
    running.delete(id)
    const now = box.find(id)
    // Only the last word ends it: a pending hash can be replaced.
    if (acknowledged && payment.status !== 'pending' && `${now?.hashes}` === payment.hash)
      box.change(id, { acknowledged, told: true })
    if (!acknowledged && !stopped) {
      const timer = setTimeout(() => {
        // Another tab may have reported it.
        box.refresh()
        deliver(id, Math.min(gap * 2, longestGap))
      }, gap)
      turns.set(id, { ...turn, timer })
    }
    look()
  }

  function look(): void {
    for (const entry of box.get().list) {
      const payment = reportOf(entry)
      if (payment && JSON.stringify(payment) !== turns.get(entry.id)?.said)
        deliver(entry.id, firstGap)
    }
  }

  const stops = [box.subscribe(look), events.on('destroy', stop)]
  function stop(): void {
    stopped = true
    for (const off of stops) off()
    for (const { timer } of turns.values()) clearTimeout(timer)
  }
  look()
  return stop
}
