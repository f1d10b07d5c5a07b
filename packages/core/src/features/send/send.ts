import { parseCaipAddress } from '../../base/caip.ts'
import type { LatchkeyError } from '../../base/error.ts'
import { refusal } from '../../base/refusal.ts'
import { bounded } from '../../base/wait.ts'
import { contextOf, defineFeature } from '../../kernel/feature.ts'
import type { Latchkey } from '../../kernel/latchkey.ts'
import { transactions } from '../../outbox/transactions/tracker.ts'
import { noteFailureAfterAsking } from './doubt.ts'
import type { SendReview } from './review.ts'

interface Params {
  review: SendReview
  signal?: AbortSignal | undefined
  /** Hears the hash, also when the wallet gives it after an abort. */
  onSent?: ((hash: string) => void) | undefined
}

const attempts = /* @__PURE__ */ defineFeature(() => new WeakMap<SendReview, Promise<string>>())

async function submit(client: Latchkey, { review, signal, onSent }: Params): Promise<string> {
  const { events, requests } = contextOf(client)
  const { namespace, networkId, address } = parseCaipAddress(review.from)
  events.emit('track', { event: 'SEND_INITIATED' })
  const request = await bounded(review.build(), { signal })
  if (client.getAccount(namespace).caipAddress !== review.from)
    throw refusal('WRONG_NETWORK', 'accountChanged')
  const { symbol, decimals } = review.token
  const transfer = { to: review.recipient.address, amount: `${review.amount}`, symbol, decimals }
  let asked = false
  try {
    // Not `sendTransaction`, whose answer after an abort cannot be told from another transaction's.
    return await requests.run({ namespace, signal }, async ({ connection, ...scope }) => {
      asked = true
      const hash = await connection.sendTransaction({ ...scope, request })
      transactions(client).track({ hash, networkId, address, transfer })
      events.emit('transaction', { namespace, networkId, address, hash })
      events.emit('track', { event: 'SEND_SUCCESS' })
      // Apart, so that a listener which throws cannot make this look unsent.
      queueMicrotask(() => onSent?.(hash))
      return hash
    })
  } catch (error) {
    if (asked) noteFailureAfterAsking(error as LatchkeyError)
    throw error
  }
}

/**
 * Asks the wallet to send exactly what was reviewed, and gives the hash. A review is sent once:
 * a second call gives the first one's result, unless that failed. Ask `mayHaveSent` about a
 * failure before you offer another try.
 */
export function send(client: Latchkey, params: Params): Promise<string> {
  const sent = attempts(client)
  const attempt =
    sent.get(params.review) ??
    submit(client, params).catch((error) => {
      sent.delete(params.review)
      contextOf(client).events.emit('track', { event: 'SEND_ERROR' })
      throw error
    })
  sent.set(params.review, attempt)
  return attempt
}
