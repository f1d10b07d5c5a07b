import { type ErrorCode, LatchkeyError } from '../base/error.ts'
import { readNodeRefusal } from '../base/node-refusal.ts'

/** A wallet or a node said no, or the request never reached one. Any other failure proves nothing. */
const refusals: readonly ErrorCode[] = [
  'USER_REJECTED',
  'REQUEST_PENDING',
  'INSUFFICIENT_FUNDS',
  'WRONG_NETWORK',
  'NETWORK_NOT_FOUND',
  'WALLET_NOT_FOUND',
  'UNSUPPORTED',
  'METHOD_NOT_ALLOWED',
  'INVALID_INPUT',
  'INVALID_ADDRESS',
  'INVALID_AMOUNT',
  'RPC_ERROR',
  'LOAD_FAILED',
]

/** Invalid parameters, and EIP-5792's reasons not to take a batch. */
const refusingCodes = [-32602, 5700, 5710, 5740, 5750, 5760]

type Layer = { unsent?: unknown; code?: number; message?: unknown; txid?: unknown }

/** An error and its causes, since libraries wrap what a wallet throws. */
export function causesOf(error: unknown, depth = 0): Layer[] {
  if (!error || depth > 8) return []
  return [error as Layer, ...causesOf((error as Error).cause, depth + 1)]
}

/** Whether a failure, after the wallet was asked, proves that nothing was sent. */
export function isRefusal(error: LatchkeyError): boolean {
  const causes = causesOf(error)
  if (causes.some(({ unsent }) => unsent === true)) return true
  // A node says this of a transaction that it already has.
  if (causes.some(({ message }) => /already known|known transaction/i.test(`${message}`)))
    return false
  return (
    refusals.includes(error.code) ||
    causes.some(({ code = 0 }) => refusingCodes.includes(code)) ||
    // A wallet that tries a mined transaction again is told that its nonce is used.
    (error.code === 'WALLET_ERROR' &&
      (readNodeRefusal(error)?.reason ?? 'nonceUsed') !== 'nonceUsed')
  )
}

/** For a batch that its wallet took, and can no longer account for. */
export function lostTrack(): LatchkeyError {
  const message = 'The wallet has lost track of the batch. Check it before you try again.'
  return Object.assign(new LatchkeyError('WALLET_ERROR', message), { outcome: 'unknown' })
}

/**
 * Whether funds may have moved although the action rejected with this error. It answers for
 * `send`, `swap`, `sendCalls`, `sendTransaction` and `writeContract`.
 */
export function mayHaveSent(error: unknown): boolean {
  return (error as LatchkeyError | undefined)?.outcome === 'unknown'
}
