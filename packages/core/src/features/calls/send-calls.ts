import type { CaipAddress } from '../../base/caip.ts'
import { LatchkeyError } from '../../base/error.ts'
import {
  type Call,
  type CallsProgress,
  type CallsResult,
  checkCalls,
} from '../../contracts/calls.ts'
import type { RepeatParams } from '../../kernel/connection/requests.ts'
import { runRequest } from '../../kernel/connection/run-request.ts'
import { contextOf } from '../../kernel/context-of.ts'
import type { Latchkey } from '../../kernel/latchkey.ts'
import type { Entry, Purpose } from '../../outbox/record.ts'
import { sendAtomically } from './atomic.ts'
import { readMode } from './mode.ts'
import { sendOneByOne } from './sequential.ts'

/** The calls of a batch, and what the wallet has to guarantee. */
export interface SendCallsParams extends RepeatParams {
  calls: readonly Call[]
  /** Rejects with `UNSUPPORTED` instead of going call by call. */
  atomicRequired?: boolean | undefined
  /** EIP-5792 capabilities for the wallet. One that is not `optional` needs a wallet that batches. */
  capabilities?:
    | Readonly<Record<string, { optional?: boolean; [key: string]: unknown }>>
    | undefined
  onProgress?: ((progress: CallsProgress) => void) | undefined
  /** Stops the wait, and any call not yet asked for. What was sent stays sent, and is followed. */
  signal?: AbortSignal | undefined
}

/** For calls of which the last is the point, as a swap's is. */
interface Goal {
  from: CaipAddress
  purpose: Purpose
  basis: object
  /** Hears each status of the request that holds the last call. */
  onStatus(entry: Entry): void
}

export interface Job extends SendCallsParams {
  client: Latchkey
  from: CaipAddress
  goal: Goal | undefined
}

export async function runCalls(
  client: Latchkey,
  params: SendCallsParams,
  goal?: Goal,
): Promise<CallsResult> {
  const context = contextOf(client)
  const { start, networks } = context
  start()
  const { from, mode } = await runRequest(
    context,
    { namespace: 'eip155', signal: params.signal },
    async (scope) => {
      checkCalls(params.calls)
      const { caipNetworkId } = scope.network
      if (!networks.find(caipNetworkId))
        throw new LatchkeyError('WRONG_NETWORK', `This app does not use ${caipNetworkId}`)
      const from: CaipAddress = goal?.from ?? `${caipNetworkId}:${scope.address}`
      return { from, mode: await readMode(client, scope) }
    },
  )
  const job = { ...params, client, from, goal }
  const result = mode === 'atomic' && (await sendAtomically(job))
  if (result) return result
  const needsCapability = Object.values(params.capabilities ?? {}).some((item) => !item.optional)
  if (needsCapability || (params.atomicRequired && params.calls.length > 1))
    throw new LatchkeyError('UNSUPPORTED', 'This wallet cannot send these calls as one batch')
  return sendOneByOne(job)
}

/**
 * Sends EVM calls in order, and resolves once all have taken effect: as one atomic batch where the
 * wallet can (EIP-5792), else as one transaction each. `mode` says which.
 *
 * @example
 * const { mode, hashes } = await sendCalls(latchkey, { calls: [approve, swap] })
 */
export function sendCalls(client: Latchkey, params: SendCallsParams): Promise<CallsResult> {
  return runCalls(client, params)
}
