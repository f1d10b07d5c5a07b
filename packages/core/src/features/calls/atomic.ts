import { LatchkeyError } from '../../base/error.ts'
import {
  type CallsProgress,
  type CallsResult,
  toQuantity,
  toWireCall,
} from '../../contracts/calls.ts'
import { toEvmError } from '../../evm/errors.ts'
import { transactions } from '../../outbox/transactions/tracker.ts'
import type { Job } from './send-calls.ts'
import { poll, toStatus } from './status.ts'

/** Refusals after which nothing was sent: no such method, chain, atomicity, or account upgrade. */
const cannotBatch = [4200, -32601, 5710, 5750, 5760]

function mayFallBack(error: unknown, depth = 0): boolean {
  const { code, cause } = (error ?? {}) as { code?: number; cause?: unknown }
  return cannotBatch.includes(code ?? 0) || (depth < 4 && !!cause && mayFallBack(cause, depth + 1))
}

/** Gives `undefined` when the wallet turns out not to batch. */
export async function sendAtomically(job: Job): Promise<CallsResult | undefined> {
  const { client, context, calls, capabilities, onProgress } = job
  const { connection, ...scope } = job.scope
  const { address, network, signal } = scope
  const ask = async (method: string, param: unknown): Promise<unknown> =>
    connection.request?.({ ...scope, request: { method, params: [param] } })
  const start = { mode: 'atomic', hashes: [], done: 0, total: calls.length } as const

  onProgress?.({ ...start, step: 'signing' })
  let answer: unknown
  try {
    answer = await ask('wallet_sendCalls', {
      version: '2.0.0',
      from: address,
      chainId: toQuantity(network.id),
      atomicRequired: true,
      calls: calls.map(toWireCall),
      ...(capabilities && { capabilities }),
    })
  } catch (error) {
    if (mayFallBack(error)) return undefined
    throw toEvmError(error)
  }
  const id = typeof answer === 'string' ? answer : (answer as { id?: string } | undefined)?.id
  if (!id)
    throw new LatchkeyError('WALLET_ERROR', 'The wallet gave no id. Check it before you try again.')
  const progress: CallsProgress = { ...start, id, step: 'pending' }
  onProgress?.(progress)

  const { status, hashes } = await poll(async () => {
    const now = toStatus(await ask('wallet_getCallsStatus', id))
    return now.status === 'pending' ? undefined : now
  }, signal)
  const networkId = network.caipNetworkId
  for (const hash of hashes) {
    // A bundle's own receipt says "success" whatever became of the operation in it.
    if (status === 'failed') transactions(client).track({ hash, networkId, address, failed: true })
    context.events.emit('transaction', { namespace: 'eip155', networkId, address, hash })
  }
  if (status === 'confirmed') return { mode: 'atomic', id, hashes }
  const message =
    status === 'failed'
      ? 'The batch failed, and none of its calls took effect'
      : 'Only part of the batch took effect. Check the wallet before you try again.'
  throw new LatchkeyError('CALLS_FAILED', message, { cause: { ...progress, hashes } })
}
