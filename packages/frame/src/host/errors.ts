import { type ErrorCode, LatchkeyError } from '@latchkey/core'
import type {} from '@latchkey/core/sessions'
import type {} from '@latchkey/core/smart'
import type { Failure } from '../schema/entities.ts'
import type { FailureCode } from '../schema/failure.ts'

/** The error for each of the site's refusals, and its message where the site gave none. */
const meanings: Partial<Record<FailureCode, [ErrorCode, string]>> = {
  ABORTED: ['ABORTED', 'Request was aborted'],
  ACCOUNT_CLOSING: ['ACCOUNT_CLOSING', 'This wallet is about to be deleted'],
  ACCOUNT_FROZEN: ['ACCOUNT_FROZEN', 'This wallet is frozen'],
  BUNDLER_UNAVAILABLE: ['RPC_UNAVAILABLE', 'The bundler did not answer'],
  CODE_LOCKED: ['CODE_LOCKED', 'Too many wrong codes'],
  EXPIRED: ['EXPIRED', 'This has expired. Start again.'],
  INVALID_INPUT: ['INVALID_INPUT', 'The request is malformed'],
  LOGIN_FAILED: ['LOGIN_FAILED', 'The login did not succeed'],
  MAIL_FAILED: ['MAIL_FAILED', 'The email could not be sent'],
  METHOD_NOT_ALLOWED: ['METHOD_NOT_ALLOWED', 'Requested RPC call is not allowed'],
  NOT_ENROLLED: ['NOT_ENROLLED', 'This browser is not verified for that account'],
  NOTHING_TO_MOVE: ['NOTHING_TO_MOVE', 'The smart account holds nothing to move'],
  OPERATION_PENDING: ['REQUEST_PENDING', 'An earlier transaction is still on its way'],
  ORIGIN_NOT_ALLOWED: ['INVALID_CONFIG', 'This origin is not on the project’s allowlist'],
  OUTCOME_UNKNOWN: ['FRAME_TIMEOUT', 'The outcome is unknown: the request may have been sent'],
  RATE_LIMITED: ['RATE_LIMITED', 'Too many requests'],
  REJECTED: ['USER_REJECTED', 'The user rejected the request'],
  RPC_ERROR: ['RPC_ERROR', 'The node refused the request'],
  RPC_UNAVAILABLE: ['RPC_UNAVAILABLE', 'No node answered'],
  SESSION_EXPIRED: ['NOT_CONNECTED', 'The login has ended'],
  SPONSORSHIP_REFUSED: ['NOT_SPONSORED', 'The app does not pay this fee'],
  UNAVAILABLE: ['FRAME_LOAD_FAILED', 'The secure site did not answer'],
  UNKNOWN_PROJECT: ['INVALID_CONFIG', 'The secure site does not know this project id'],
  UNSUPPORTED: ['UNSUPPORTED', 'The secure site does not offer this'],
  UNSUPPORTED_CHAIN: ['NETWORK_NOT_FOUND', 'The secure site is not set up for this network'],
  UNSUPPORTED_VERSION: ['INVALID_CONFIG', 'The secure site speaks another protocol version'],
  WRONG_CODE: ['WRONG_CODE', 'The code is wrong'],
}

/** The failure is kept as the `cause`. */
export function fromFailure(failure: Failure): LatchkeyError {
  const known = Object.hasOwn(meanings, failure.code) && meanings[failure.code as FailureCode]
  const [code, message] = known || ['WALLET_ERROR', 'An error occurred']
  return new LatchkeyError(code, failure.message ?? message, { cause: failure })
}

/** Tells `mayHaveSent`, which looks along the causes, that the request had no effect and never will. */
export const markUnsent = <Failed extends Error>(error: Failed): Failed =>
  Object.assign(error, { unsent: true })

const providerCodes: Partial<Record<ErrorCode, number>> = {
  USER_REJECTED: 4001,
  // Libraries retry an unknown error, which would ask the user again. A withdrawn request is final.
  ABORTED: 4001,
  NOT_CONNECTED: 4100,
  METHOD_NOT_ALLOWED: 4200,
  UNSUPPORTED: 4200,
  NETWORK_NOT_FOUND: 4901,
  NOT_SPONSORED: -32003,
  RPC_ERROR: -32003,
  INVALID_INPUT: -32602,
  REQUEST_PENDING: -32002,
}

/** As EIP-1193 has it, with a numeric code. Latchkey's adapters find their own error in `cause`. */
export function toProviderError(cause: unknown): unknown {
  if (!(cause instanceof LatchkeyError)) return cause
  const rpc = (cause.cause as Failure | undefined)?.rpc
  // A node's error is passed on bare, so that libraries read reverts and lack of funds from it.
  if (rpc) {
    const bare = Object.assign(new Error(cause.message), rpc)
    return 'unsent' in cause ? markUnsent(bare) : bare
  }
  return Object.assign(new Error(cause.message, { cause }), {
    code: providerCodes[cause.code] ?? -32603,
  })
}
