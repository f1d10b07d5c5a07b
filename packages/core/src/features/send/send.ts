import { parseCaipAddress } from '../../base/parse-caip.ts'
import { bounded } from '../../base/wait.ts'
import type { RepeatParams } from '../../kernel/connection/requests.ts'
import { contextOf } from '../../kernel/context-of.ts'
import { defineFeature } from '../../kernel/feature.ts'
import type { Latchkey } from '../../kernel/latchkey.ts'
import { intentOf } from '../../outbox/intent.ts'
import type { Entry, Purpose } from '../../outbox/record.ts'
import { type SpendParams, spend } from '../../outbox/spend.ts'
import type { SendReview } from './review.ts'

interface Params extends RepeatParams {
  review: SendReview
  signal?: AbortSignal | undefined
  /** Hears the hash, also when the wallet gives it after an abort, or it is found on chain. */
  onSent?: ((hash: string) => void) | undefined
}

export function describeTransfer({
  recipient,
  amount,
  token,
}: Pick<SendReview, 'recipient' | 'amount' | 'token'>): Purpose {
  const { symbol, decimals, address = '0x' } = token
  return {
    kind: 'transfer',
    to: recipient.address,
    amount: { value: `${amount}`, symbol, decimals },
    intents: [intentOf(recipient.address, amount, address)],
  }
}

type Extras = Pick<SpendParams, 'signal' | 'despite' | 'quiet' | 'basis' | 'untold' | 'onStatus'> &
  Pick<Purpose, 'payment'>

/** Hands a review to the outbox. */
export async function submitTransfer(
  client: Latchkey,
  review: SendReview,
  { payment, ...params }: Extras,
): Promise<Entry> {
  const { events } = contextOf(client)
  events.emit('track', { event: 'SEND_INITIATED' })
  try {
    const request = await bounded(review.build(), params)
    return await spend(client, {
      ...params,
      namespace: parseCaipAddress(review.from).namespace,
      from: review.from,
      describe: () => ({ purpose: { ...describeTransfer(review), payment }, sought: request }),
      async ask({ connection, ...scope }) {
        const hash = await connection.sendTransaction({ ...scope, request })
        events.emit('track', { event: 'SEND_SUCCESS' })
        return { hash }
      },
    })
  } catch (error) {
    events.emit('track', { event: 'SEND_ERROR' })
    throw error
  }
}

const attempts = /* @__PURE__ */ defineFeature(() => new WeakMap<SendReview, Promise<string>>())

/**
 * Asks the wallet to send exactly what was reviewed, and gives the hash. A review is sent once:
 * a second call gives the first one's result, unless that failed. Ask `mayHaveSent` about a
 * failure before you offer another try.
 */
export function send(client: Latchkey, params: Params): Promise<string> {
  const { review, signal, despite, onSent } = params
  const sent = attempts(client)
  const onStatus = ({ status, hashes }: Entry): unknown =>
    status === 'sent' && onSent?.(hashes[0] as string)
  const attempt =
    sent.get(review) ??
    submitTransfer(client, review, { signal, despite, onStatus, basis: review }).then(
      ({ hashes }) => hashes[0] as string,
      (error) => {
        sent.delete(review)
        throw error
      },
    )
  sent.set(review, attempt)
  return attempt
}
