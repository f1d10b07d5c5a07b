import { LatchkeyError } from '../../base/error.ts'
import type { CallsProgress, CallsResult } from '../../contracts/calls.ts'
import { transactions } from '../../outbox/transactions/tracker.ts'
import type { Job } from './send-calls.ts'

/** Gives the hash that took effect, which differs once the wallet has raised the fee. */
async function settle({ client, scope }: Job, hash: string): Promise<string | undefined> {
  const { signal } = scope
  const sent = await transactions(client).wait({ hash, timeout: Number.POSITIVE_INFINITY, signal })
  return sent.status === 'confirmed' ? (sent.replacedBy ?? hash) : undefined
}

/** Each call waits for the one before, since it may depend on it, as a swap does on its approval. */
export async function sendOneByOne(job: Job): Promise<CallsResult> {
  const { client, calls, onProgress } = job
  const { address, network, signal } = job.scope
  let hashes: readonly string[] = []
  for (const [done, { to, value, data }] of calls.entries()) {
    const report = (step: CallsProgress['step']): CallsProgress => {
      const progress = { mode: 'sequential', step, hashes, done, total: calls.length } as const
      onProgress?.(progress)
      return progress
    }
    report('signing')
    if (client.getAccount('eip155').caipAddress !== `${network.caipNetworkId}:${address}`)
      throw new LatchkeyError(
        'WRONG_NETWORK',
        `The wallet changed account or network after ${done} of ${calls.length} calls`,
      )
    const sent = await client.sendTransaction({ namespace: 'eip155', to, value, data, signal })
    hashes = [...hashes, sent]
    transactions(client).track({ hash: sent, networkId: network.caipNetworkId, address })
    const cause = report('pending')
    const hash = await settle(job, sent)
    if (!hash)
      throw new LatchkeyError('CALLS_FAILED', `Call ${done + 1} of ${calls.length} failed`, {
        cause,
      })
    hashes = [...hashes.slice(0, -1), hash]
  }
  return { mode: 'sequential', hashes }
}
