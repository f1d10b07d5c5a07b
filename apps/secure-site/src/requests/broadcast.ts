import { RpcError } from '@latchkey/server'
import { settleSigned } from '../backend/webhooks/sent.ts'
import { type Chain, requireChain } from '../chains.ts'
import type { Call } from '../http/route.ts'
import { sendOperation } from '../smart/send.ts'
import type { StoredRequest } from './stored.ts'
import { beginTry, endTry, settleRefused, type Try } from './tries.ts'

/** A node's verdicts on the bytes. Its codes do not tell these from a timeout further upstream. */
const verdicts = [
  /insufficient (funds|balance)|underpriced|base ?fee|fee ?cap|(gas price|fee) (is )?too low/i,
  /intrinsic gas|gas limit|oversized|nonce (is )?too low|invalid (sender|chain ?id)/i,
  /simulation failed|signature verification|transaction too large/i,
]

async function isKnown({ pool, namespace }: Chain, id: unknown): Promise<boolean> {
  if (namespace === 'eip155')
    return Boolean(await pool.request({ method: 'eth_getTransactionByHash', params: [id] }))
  const { value } = await pool.request<{ value: unknown[] }>({
    method: 'getSignatureStatuses',
    params: [[id], { searchTransactionHistory: true }],
  })
  return Boolean(value[0])
}

async function sendTransaction(call: Call, stored: StoredRequest, attempt: Try): Promise<void> {
  const { chainId, outcome } = stored
  if (!outcome?.broadcast) return
  const chain = requireChain(call.site.chains, chainId)
  try {
    await chain.pool.request(outcome.broadcast)
  } catch (error) {
    if (!(error instanceof RpcError)) throw error
    const { code, message, data } = error
    // A node refuses a repeat of what it already has, and that is a success.
    const repeat = /already (known|imported|been processed)|known transaction/i.test(message)
    const { hash = outcome.result } = Object(outcome.result)
    const known = repeat || (await isKnown(chain, hash).catch(() => undefined))
    if (!known) {
      // With no word on the transaction, a used nonce may be its own.
      const mayBeMined = known === undefined && /nonce/i.test(message)
      const isVerdict = code === -32602 || verdicts.some((verdict) => verdict.test(message))
      await settleRefused(call, attempt, {
        error: { code: 'RPC_ERROR', message, rpc: { code, data } },
        definite: isVerdict && !mayBeMined,
      })
      return
    }
  }
  await settleSigned(call, stored, { result: outcome.result })
}

/**
 * Sends the stored bytes, and settles the request once a node has taken or refused them. When that
 * is in doubt it throws, and the request stays signed: the next try sends the very same bytes.
 */
export async function broadcast(call: Call, stored: StoredRequest): Promise<void> {
  const method = stored.outcome?.broadcast?.method
  const attempt = method && (await beginTry(call, stored.key))
  if (!attempt) return
  const send = method === 'eth_sendUserOperation' ? sendOperation : sendTransaction
  await send(call, stored, attempt).finally(() => endTry(call, attempt))
}
