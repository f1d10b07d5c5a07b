import type { ErrorCode, LatchkeyError } from '../../base/error.ts'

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

const doubtful = /* @__PURE__ */ new WeakSet<object>()

/** The embedded wallet's own word that the request had no effect, however a library wrapped it. */
function isUnsent(error: unknown, depth = 0): boolean {
  const { unsent, cause } = (error ?? {}) as { unsent?: unknown; cause?: unknown }
  return unsent === true || (depth < 8 && !!cause && isUnsent(cause, depth + 1))
}

export function noteFailureAfterAsking(error: LatchkeyError): void {
  if (!isUnsent(error) && !refusals.includes(error.code)) doubtful.add(error)
}

/** Whether the transaction may have gone out although `send` or `swap` rejected with this error. */
export function mayHaveSent(error: unknown): boolean {
  return doubtful.has(error as object)
}
