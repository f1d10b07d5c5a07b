import { LatchkeyError } from '../base/error.ts'
import type { CallsMode } from '../features/calls/mode.ts'
import type { Hex } from './transactions.ts'

declare module '../base/error.ts' {
  interface ErrorCodes {
    /** A call reverted, or the wallet gave the batch up. `cause` is the last `CallsProgress`. */
    CALLS_FAILED: true
  }
}

/** One EVM call of a batch. */
export interface Call {
  to: string
  /** Wei. */
  value?: bigint | undefined
  data?: Hex | undefined
}

/** How a batch was sent, and its transactions. */
export interface CallsResult {
  readonly mode: CallsMode
  /** The wallet's id for an atomic batch, for `getCallsStatus`. */
  readonly id?: string | undefined
  /** In order. Call by call there is one for each; a batch usually has one in all. */
  readonly hashes: readonly string[]
}

/** How far a batch has got. */
export interface CallsProgress extends CallsResult {
  /** `signing`: the wallet is asking. `pending`: sent, and not yet in a block. */
  readonly step: 'signing' | 'pending'
  /**
   * How many calls are known to have taken effect. After a failure, go on with `calls.slice(done)`
   * only if `mayHaveSent` is false.
   */
  readonly done: number
  readonly total: number
}

const maxCalls = 100

export function checkCalls(calls: readonly Call[]): void {
  if (!Array.isArray(calls) || !calls.length || calls.length > maxCalls)
    throw new LatchkeyError('INVALID_INPUT', `\`calls\` is a list of 1 to ${maxCalls} calls`)
  for (const [index, call] of calls.entries()) {
    const { to, value = 0n, data = '0x' }: Partial<Call> = call ?? {}
    if (!/^0x[\da-f]{40}$/i.test(to ?? ''))
      throw new LatchkeyError('INVALID_ADDRESS', `calls[${index}].to is not an address`)
    if (typeof value !== 'bigint' || value < 0n)
      throw new LatchkeyError('INVALID_AMOUNT', `calls[${index}].value is a bigint, zero or more`)
    if (!/^0x[\da-f]*$/i.test(data) || data.length % 2)
      throw new LatchkeyError('INVALID_INPUT', `calls[${index}].data is not 0x-prefixed bytes`)
  }
}

export const toQuantity = (value: bigint | number | string): Hex =>
  `0x${BigInt(value).toString(16)}`

/** MetaMask refuses a whole batch in which a call's `data` is `0x`. */
export const toWireCall = ({ to, value = 0n, data = '0x' }: Call): Record<string, string> => ({
  to,
  value: toQuantity(value),
  ...(data !== '0x' && { data }),
})
