import { type ErrorCode, LatchkeyError } from '../base/error.ts'

interface Layer {
  code?: unknown
  name?: unknown
  message?: unknown
  [key: string]: unknown
}

/** Wallets and libraries nest the real error under several names, sometimes as JSON text. */
function layers(error: unknown, depth = 0): Layer[] {
  if (typeof error === 'string') return [{ message: error }]
  if (!error || typeof error !== 'object' || depth > 5) return []
  const { cause, data, error: inner, originalError, info } = error as Layer
  const nested = [cause, data, inner, originalError, info].filter(
    (item) => typeof item === 'object',
  )
  return [error as Layer, ...nested.flatMap((item) => layers(item, depth + 1))]
}

function matches(error: unknown, codes: readonly unknown[], text?: RegExp): boolean {
  return layers(error).some(
    ({ code, name, message }) =>
      codes.includes(Number(code) || code) || codes.includes(name) || text?.test(String(message)),
  )
}

/** Whether the wallet has to be told about the chain first. */
export function isUnknownChain(error: unknown): boolean {
  return matches(
    error,
    [4902],
    /\b4902\b|unrecognized chain|unknown chain|wallet_addEthereumChain/i,
  )
}

const meanings: readonly [ErrorCode, string, codes: unknown[], text?: RegExp][] = [
  [
    'USER_REJECTED',
    'The request was declined in the wallet',
    [4001, 5000, 'ACTION_REJECTED'],
    /user (rejected|denied|cancell?ed|disapproved)|rejected by (the )?user/i,
  ],
  [
    'REQUEST_PENDING',
    'The wallet is still showing an earlier request',
    [-32002],
    /already pending/i,
  ],
  ['WALLET_NOT_FOUND', 'The wallet was not found', ['ProviderNotFoundError']],
  ['NOT_CONNECTED', 'The wallet is locked or disconnected', [4100, 4900]],
  ['UNSUPPORTED', 'The wallet does not support this request', [4200, -32601]],
  [
    'INSUFFICIENT_FUNDS',
    'The balance does not cover the amount and the fee',
    ['INSUFFICIENT_FUNDS', 'InsufficientFundsError'],
    /insufficient funds/i,
  ],
  [
    'WRONG_NETWORK',
    'The wallet is on another network. Switch it and try again.',
    ['ChainMismatchError', 'ConnectorChainMismatchError'],
  ],
  [
    'INVALID_ADDRESS',
    'An address is not 20 bytes of hex, or its checksum is wrong',
    ['InvalidAddressError'],
  ],
]

/** Maps whatever an EVM wallet or library threw. */
export function toEvmError(cause: unknown, fallback: ErrorCode = 'WALLET_ERROR'): LatchkeyError {
  const all = layers(cause)
  const own = all.find((layer) => layer instanceof LatchkeyError)
  if (own) return own as unknown as LatchkeyError
  const meaning = meanings.find(([, , codes, text]) => matches(cause, codes, text))
  const message = meaning?.[1] ?? all[0]?.shortMessage ?? all[0]?.message ?? 'An error occurred'
  return new LatchkeyError(meaning?.[0] ?? fallback, String(message), { cause })
}
