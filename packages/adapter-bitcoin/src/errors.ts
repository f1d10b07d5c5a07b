import { type ErrorCode, LatchkeyError } from '@latchkey/core'
import { abortError } from '@latchkey/core/adapter'

const meanings: readonly [ErrorCode, message: string, text: RegExp, codes: unknown[]][] = [
  [
    'USER_REJECTED',
    'The request was declined in the wallet',
    /user (rejected|denied|declined|cancell?ed)|(rejected|denied) by (the )?user/i,
    [4001, 5000],
  ],
  [
    'INSUFFICIENT_FUNDS',
    'The balance does not cover the amount and the fee',
    /insufficient|not enough/i,
    [],
  ],
  [
    'REQUEST_PENDING',
    'The wallet is still showing an earlier request',
    /already pending/i,
    [-32002],
  ],
  ['NOT_CONNECTED', 'The wallet is locked or disconnected', /not connected/i, [4100, 4900]],
  [
    'UNSUPPORTED',
    'The wallet does not support this request',
    /method not (found|supported)/i,
    // 4002 is Leather's.
    [4002, 4200, -32601],
  ],
]

interface Failure {
  code?: unknown
  message?: unknown
  error?: Failure
}

/** Maps whatever a Bitcoin wallet threw. Some throw the whole JSON-RPC envelope. */
export function toBitcoinError(cause: unknown): LatchkeyError {
  if (cause instanceof LatchkeyError) return cause
  const outer: Failure = typeof cause === 'string' ? { message: cause } : (cause ?? {})
  const { code, message } = typeof outer.error === 'object' && outer.error ? outer.error : outer
  const said = String(message || 'An error occurred')
  const meaning = meanings.find(([, , text, codes]) => codes.includes(code) || text.test(said))
  return new LatchkeyError(meaning?.[0] ?? 'WALLET_ERROR', meaning?.[1] ?? said, { cause })
}

export function rethrow(cause: unknown): never {
  throw toBitcoinError(cause)
}

/** For a failure that comes before anyone who could send the transaction has it signed. */
export function unsent(cause: unknown): never {
  throw Object.assign(toBitcoinError(cause), { unsent: true })
}

/** For the step before funds move: an answer that arrives after a cancel is dropped. */
export function stopIfAborted(signal: AbortSignal): void {
  if (signal.aborted) unsent(abortError(signal))
}
