/**
 * Every failure code. A code is permanent once released. A feature adds its own by augmenting this
 * interface in its own folder.
 */
export interface ErrorCodes {
  /** The options are wrong; the message names the fix. */
  INVALID_CONFIG: true
  INVALID_INPUT: true
  INVALID_ADDRESS: true
  INVALID_AMOUNT: true
  INVALID_CAIP: true
  /** No such wallet, or its provider has gone. */
  WALLET_NOT_FOUND: true
  /** The wallet failed for a reason of its own; see `cause`. */
  WALLET_ERROR: true
  USER_REJECTED: true
  /** The wallet is still showing an earlier request. */
  REQUEST_PENDING: true
  ABORTED: true
  TIMEOUT: true
  NOT_CONNECTED: true
  DISCONNECT_FAILED: true
  NETWORK_NOT_FOUND: true
  /** The wallet is on another network than the request is for. */
  WRONG_NETWORK: true
  SWITCH_FAILED: true
  /** The wallet or the adapter cannot do this. */
  UNSUPPORTED: true
  INSUFFICIENT_FUNDS: true
  /** A node answered with an error. */
  RPC_ERROR: true
  /** No node answered. */
  RPC_UNAVAILABLE: true
  /** Code that loads on demand could not be fetched. */
  LOAD_FAILED: true
}

/** Every `code` that a `LatchkeyError` can have. Codes are permanent. */
export type ErrorCode = keyof ErrorCodes

/**
 * The one error class that Latchkey throws. Branch on `code`; the message may change.
 *
 * @example
 * try { await latchkey.signMessage({ message }) }
 * catch (error) { if (error instanceof LatchkeyError && error.code === 'USER_REJECTED') return }
 */
export class LatchkeyError extends Error {
  override readonly name: string = 'LatchkeyError'
  readonly code: ErrorCode
  /** `unknown`: a wallet was asked to spend and did not refuse, so the funds may have moved. */
  declare outcome?: 'unknown' | undefined

  constructor(code: ErrorCode, message: string, options?: { cause?: unknown }) {
    super(message, options)
    this.code = code
  }
}

/** For failures from code that is not ours, such as an app's own connector. */
export function toLatchkeyError(cause: unknown): LatchkeyError {
  if (cause instanceof LatchkeyError) return cause
  const message = (cause as Error | undefined)?.message
  return new LatchkeyError(
    'WALLET_ERROR',
    typeof message === 'string' && message ? message : 'An error occurred',
    { cause },
  )
}
