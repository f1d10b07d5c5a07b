import { LatchkeyError } from '../../base/error.ts'
import type { CallsProgress, CallsResult } from '../../contracts/calls.ts'
import type { Network } from '../../contracts/network.ts'
import { describeTransaction } from '../../outbox/describe.ts'
import { intentOfCall } from '../../outbox/intent.ts'
import type { Purpose } from '../../outbox/record.ts'
import { spend } from '../../outbox/spend.ts'
import type { Job } from './send-calls.ts'

/** Each call waits for the one before, since it may depend on it, as a swap does on its approval. */
export async function sendOneByOne(job: Job): Promise<CallsResult> {
  const { client, calls, onProgress, from, despite, signal, goal } = job
  let hashes: readonly string[] = []
  for (const [done, { to, value, data }] of calls.entries()) {
    const request = { to, value, data }
    const isLast = done + 1 === calls.length
    const before = hashes
    const progress = (step: CallsProgress['step'], sent: readonly string[]): CallsProgress => ({
      mode: 'sequential',
      step,
      hashes: [...before, ...sent],
      done,
      total: calls.length,
    })
    function purposeOf(network: Network): Purpose {
      const own = describeTransaction(network, request)
      // What only leads up to a goal does no harm twice.
      return goal ? (isLast ? goal.purpose : { ...own, intents: [] }) : own
    }
    const entry = await spend(client, {
      namespace: 'eip155',
      signal,
      from,
      despite,
      basis: goal?.basis,
      // All at the start, so that nothing is sent of a list that would repeat.
      against: !done && (goal?.purpose.intents ?? calls.map(intentOfCall)),
      until: 'settled',
      describe: ({ network }) => ({ purpose: purposeOf(network), sought: request }),
      ask: async ({ connection, ...scope }) => ({
        hash: await connection.sendTransaction({ ...scope, request }),
      }),
      onStatus(now) {
        if (isLast) goal?.onStatus(now)
        if (signal?.aborted) return
        if (now.status === 'asked') onProgress?.(progress('signing', []))
        if (now.status === 'sent') onProgress?.(progress('pending', now.hashes))
      },
    })
    if (entry.outcome !== 'confirmed')
      throw new LatchkeyError('CALLS_FAILED', `Call ${done + 1} of ${calls.length} failed`, {
        cause: progress('pending', entry.hashes),
      })
    hashes = [...hashes, ...entry.hashes]
  }
  return { mode: 'sequential', hashes }
}
