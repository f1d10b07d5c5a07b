import { LatchkeyError } from '../../base/error.ts'
import {
  type CallsProgress,
  type CallsResult,
  toQuantity,
  toWireCall,
} from '../../contracts/calls.ts'
import { toEvmError } from '../../evm/errors.ts'
import type { WalletScope } from '../../kernel/connection/requests.ts'
import { toBatchId } from '../../outbox/batch-status.ts'
import { describeBatch } from '../../outbox/describe.ts'
import { causesOf, mayHaveSent } from '../../outbox/outcome.ts'
import { spend } from '../../outbox/spend.ts'
import type { Job } from './send-calls.ts'

/** Refusals after which nothing was sent: no such method, chain, atomicity, or account upgrade. */
const cannotBatch = [4200, -32601, 5710, 5750, 5760]

/** Gives `undefined` when the wallet turns out not to batch. */
export async function sendAtomically(job: Job): Promise<CallsResult | undefined> {
  const { client, calls, capabilities, onProgress, from, despite, signal, goal } = job
  const start = { mode: 'atomic', hashes: [], done: 0, total: calls.length } as const

  async function ask({ connection, ...scope }: WalletScope): Promise<{ batchId: string }> {
    const batch = {
      version: '2.0.0',
      from: scope.address,
      chainId: toQuantity(scope.network.id),
      atomicRequired: true,
      calls: calls.map(toWireCall),
      ...(capabilities && { capabilities }),
    }
    const request = { method: 'wallet_sendCalls', params: [batch] }
    const answer = await connection.request?.({ ...scope, request }).catch((error) => {
      throw toEvmError(error)
    })
    return { batchId: toBatchId(answer) as string }
  }

  const entry = await spend(client, {
    namespace: 'eip155',
    signal,
    from,
    despite,
    basis: goal?.basis,
    until: 'settled',
    describe: ({ network }) => ({
      purpose: goal?.purpose ?? describeBatch(network, calls),
      // If the last call took effect, all did.
      sought: calls.at(-1),
    }),
    ask,
    onStatus(now) {
      goal?.onStatus(now)
      if (signal?.aborted) return
      if (now.status === 'asked') onProgress?.({ ...start, step: 'signing' })
      if (now.status === 'sent') onProgress?.({ ...start, id: now.batchId, step: 'pending' })
    },
  }).catch((error) => {
    if (mayHaveSent(error) || !causesOf(error).some(({ code = 0 }) => cannotBatch.includes(code)))
      throw error
  })
  if (!entry) return undefined
  const { batchId: id, hashes, outcome } = entry
  if (outcome === 'confirmed') return { mode: 'atomic', id, hashes }
  const cause: CallsProgress = { ...start, id, hashes, step: 'pending' }
  if (outcome === 'failed')
    throw new LatchkeyError('CALLS_FAILED', 'The batch failed, and none of its calls took effect', {
      cause,
    })
  const message = 'Only part of the batch took effect. Check the wallet before you try again.'
  throw Object.assign(new LatchkeyError('CALLS_FAILED', message, { cause }), { outcome: 'unknown' })
}
