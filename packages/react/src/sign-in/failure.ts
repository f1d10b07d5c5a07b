import type { ErrorCode, LatchkeyError } from '@latchkey/core'

type Failure =
  | 'declined'
  | 'smartAccount'
  | 'cannot'
  | 'unsigned'
  | 'unavailable'
  | 'late'
  | 'ended'
  | 'refused'
  | 'barred'
  | 'failed'

const failures: Partial<Record<ErrorCode, Failure>> = {
  USER_REJECTED: 'declined',
  UNSUPPORTED: 'cannot',
  WALLET_ERROR: 'unsigned',
  SIWX_UNAVAILABLE: 'unavailable',
  RPC_UNAVAILABLE: 'unavailable',
  ID_TOKEN_KEYS_UNAVAILABLE: 'unavailable',
  SIWX_MALFORMED_MESSAGE: 'failed',
  SIWX_REFUSED: 'barred',
  SIWX_REVOKED: 'ended',
  SIWX_EXPIRED: 'late',
  ID_TOKEN_EXPIRED: 'late',
  SIWX_WRONG_NONCE: 'late',
  SIWX_NONCE_USED: 'late',
}

/** A wallet may offer to sign messages, and say only in words that a hardware account cannot. */
const cannotSign = /not (yet |currently )?support|unsupported|off.?chain message|0x6a81/i

/** Which of the view's messages tells the visitor what went wrong. */
export function classify({ code, message }: LatchkeyError, smartAccount: boolean): Failure {
  if (smartAccount && (code === 'SIWX_INVALID_SIGNATURE' || code === 'WALLET_ERROR'))
    return 'smartAccount'
  if (code === 'WALLET_ERROR' && cannotSign.test(message)) return 'cannot'
  return failures[code] ?? (code.startsWith('SIWX_') ? 'refused' : 'failed')
}
