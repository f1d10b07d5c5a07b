import { LatchkeyError } from '../../base/error.ts'
import { abortError } from '../../base/wait.ts'
import {
  type Call,
  type CallsProgress,
  type CallsResult,
  checkCalls,
} from '../../contracts/calls.ts'
import type { WalletScope } from '../../kernel/connection/requests.ts'
import type { Context } from '../../kernel/context.ts'
import { contextOf } from '../../kernel/feature.ts'
import type { Latchkey } from '../../kernel/latchkey.ts'
import { sendAtomically } from './atomic.ts'
import { readMode } from './mode.ts'
import { sendOneByOne } from './sequential.ts'

export interface SendCallsParams {
  calls: readonly Call[]
  /** Rejects with `UNSUPPORTED` instead of going call by call. */
  atomicRequired?: boolean | undefined
  /** EIP-5792 capabilities for the wallet. One that is not `optional` needs a wallet that batches. */
  capabilities?:
    | Readonly<Record<string, { optional?: boolean; [key: string]: unknown }>>
    | undefined
  onProgress?: ((progress: CallsProgress) => void) | undefined
  /** Stops the wait, and any call not yet asked for. What was sent stays sent. */
  signal?: AbortSignal | undefined
}

export interface Job extends SendCallsParams {
  client: Latchkey
  context: Context
  scope: WalletScope
}

/**
 * Sends EVM calls in order, and resolves once all have taken effect: as one atomic batch where the
 * wallet can (EIP-5792), else as one transaction each. `mode` says which.
 *
 * @example
 * const { mode, hashes } = await sendCalls(latchkey, { calls: [approve, swap] })
 */
export function sendCalls(client: Latchkey, params: SendCallsParams): Promise<CallsResult> {
  const context = contextOf(client)
  context.start()
  return context.requests.run({ namespace: 'eip155', signal: params.signal }, async (scope) => {
    checkCalls(params.calls)
    const { caipNetworkId } = scope.network
    if (!context.networks.find(caipNetworkId))
      throw new LatchkeyError('WRONG_NETWORK', `This app does not use ${caipNetworkId}`)
    const job = { ...params, client, context, scope }
    const mode = await readMode(client, scope)
    if (scope.signal.aborted) throw abortError(scope.signal)
    const result = mode === 'atomic' && (await sendAtomically(job))
    if (result) return result
    const needsCapability = Object.values(params.capabilities ?? {}).some((item) => !item.optional)
    if (needsCapability || (params.atomicRequired && params.calls.length > 1))
      throw new LatchkeyError('UNSUPPORTED', 'This wallet cannot send these calls as one batch')
    return sendOneByOne(job)
  })
}
