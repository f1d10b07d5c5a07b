import { type ErrorCode, LatchkeyError, toLatchkeyError } from '../../base/error.ts'
import { readRevert } from '../../evm/preview/revert.ts'
import { causesOf } from '../../outbox/outcome.ts'

declare module '../../base/error.ts' {
  interface ErrorCodes {
    /** The call is more than, or other than, the session allows. */
    SESSION_LIMIT: true
    /** The session has expired, or was revoked. */
    SESSION_ENDED: true
    /** The app does not pay this fee. Nothing was sent. */
    NOT_SPONSORED: true
  }
}

/** The reverts of the Delegation Framework. Its custom errors come as selectors. */
const meanings: [pattern: RegExp, code: ErrorCode, message: string][] = [
  [/allowance-exceeded/, 'SESSION_LIMIT', 'This is more than the session has left to spend'],
  [/0x05baa052/, 'SESSION_ENDED', 'The session was revoked'],
  [/expired-delegation/, 'SESSION_ENDED', 'The session has expired'],
  [/0xb5863604/, 'INVALID_INPUT', 'The session belongs to another key'],
  [/\wEnforcer:/, 'SESSION_LIMIT', 'The session does not allow this call'],
  [
    /insufficient funds for gas|exceeds allowance:? \(?0\b/i,
    'INSUFFICIENT_FUNDS',
    'The session’s key has nothing to pay the fee with',
  ],
]

/** Puts a failed use of a session in plain words, whichever library it came from. */
export function explainSessionError(cause: unknown): LatchkeyError {
  const said = causesOf(cause)
    .map((layer) => {
      const { data } = layer as { data?: unknown }
      const revert = typeof data === 'string' ? `${data.slice(0, 10)} ${readRevert(data)}` : ''
      return `${layer.message} ${revert}`
    })
    .join(' ')
  const [, code, message = ''] = meanings.find(([pattern]) => pattern.test(said)) ?? []
  return code ? new LatchkeyError(code, message, { cause }) : toLatchkeyError(cause)
}
