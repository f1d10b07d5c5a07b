import { LatchkeyError, type SolanaCommitment } from '@latchkey/core'
import { bounded } from '@latchkey/core/adapter'
import { isSignature } from '@solana/kit'
import { toCommitment } from './commitment.ts'
import { callNode, getLatestBlockhash, type Node, type Target } from './node.ts'
import { readLifetime, toWire } from './wire.ts'

export interface ConfirmParams {
  signature: string
  /** Came with the transaction's blockhash. Without it, expiry cannot be told from delay. */
  lastValidBlockHeight?: bigint | number | undefined
  /** Default: `confirmed`. */
  commitment?: SolanaCommitment | undefined
  /** In ms; 25 s by default. */
  timeout?: number | undefined
}

/** What became of a Solana transaction. */
export interface Confirmation {
  /**
   * `failed`: it ran, paid its fee and changed nothing else. `expired`: it never ran and never can,
   * so it is safe to send again. `pending`: not known yet, so do not send again.
   */
  status: 'confirmed' | 'failed' | 'expired' | 'pending'
  signature: string
  /** Pass the result back to `confirmTransaction` to keep waiting. */
  lastValidBlockHeight: bigint | undefined
  /** The node's error, when `failed`. */
  error?: unknown
}

interface Statuses {
  context: { slot: number | bigint }
  value: ({ err: unknown; confirmationStatus: string | null } | null)[]
}

const levels = ['processed', 'confirmed', 'finalized']
const pollInterval = 1_000

export async function confirm(
  node: Node,
  target: Target,
  params: ConfirmParams,
): Promise<Confirmation> {
  const { signature, timeout = 25_000 } = params
  if (
    typeof signature !== 'string' ||
    !/^[1-9A-HJ-NP-Za-km-z]+$/.test(signature) ||
    !isSignature(signature)
  )
    throw new LatchkeyError('INVALID_INPUT', '`signature` is 64 bytes in base58')
  const level = levels.indexOf(toCommitment(params.commitment))
  const lastValidBlockHeight =
    params.lastValidBlockHeight === undefined ? undefined : BigInt(params.lastValidBlockHeight)
  const result = { signature, lastValidBlockHeight }
  const readStatus = (searchTransactionHistory: boolean): Promise<Statuses> =>
    callNode(node, target, 'getSignatureStatuses', [signature], { searchTransactionHistory })

  async function look(first: boolean): Promise<Confirmation | undefined> {
    let [found] = (await readStatus(first)).value
    if (!found && lastValidBlockHeight !== undefined) {
      type Tip = { blockHeight: number; absoluteSlot: number }
      const tip = await callNode<Tip>(node, target, 'getEpochInfo', { commitment: 'finalized' })
      if (tip.blockHeight <= lastValidBlockHeight) return undefined
      // It may have landed since the first look, and only a node that has caught up can deny that.
      const { context, value } = await readStatus(true)
      found = value[0]
      if (!found && context.slot >= tip.absoluteSlot) return { ...result, status: 'expired' }
    }
    if (!found || levels.indexOf(found.confirmationStatus ?? 'processed') < level) return undefined
    return found.err
      ? { ...result, status: 'failed', error: found.err }
      : { ...result, status: 'confirmed' }
  }

  const deadline = Date.now() + timeout
  for (let first = true; ; first = false) {
    // A node that does not answer says nothing about the transaction.
    const outcome = await look(first).catch((error) => {
      if (target.signal?.aborted) throw error
    })
    if (outcome) return outcome
    const pause = Math.min(pollInterval, deadline - Date.now())
    if (pause <= 0) return { ...result, status: 'pending' }
    await bounded(new Promise((resolve) => setTimeout(resolve, pause)), target)
  }
}

/**
 * The height past which a transaction that was just sent cannot land. The wallet may have put in a
 * newer blockhash than the app's, but none newer than the latest. A durable nonce never expires.
 */
export async function findExpiry(
  node: Node,
  target: Target,
  transaction?: object,
): Promise<bigint | undefined> {
  try {
    if (transaction && 'nonce' in (await readLifetime(toWire(transaction).decoded)))
      return undefined
    // The margin covers a node that lags behind the wallet's.
    return (await getLatestBlockhash(node, target, 'processed')).lastValidBlockHeight + 32n
  } catch {
    return undefined
  }
}
