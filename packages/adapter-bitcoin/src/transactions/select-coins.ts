import { LatchkeyError } from '@latchkey/core'
import type { Coin } from '../esplora.ts'
import { dustLimit, type ParsedAddress } from './address.ts'

export interface Payment {
  from: ParsedAddress
  to: ParsedAddress
  value: bigint
  /** Satoshis per virtual byte. */
  feeRate: number
}

/** Virtual bytes, at their largest. P2SH is taken to wrap P2WPKH. */
const inputSizes = { p2pkh: 149, p2sh: 91, p2wpkh: 68, p2tr: 58, p2wsh: undefined }
const overhead = 13
/** Keeps a transaction well below the size that nodes relay. */
const maxInputs = 200
/** Inscriptions sit on coins of up to this size, and Esplora cannot say which do. */
const postage = 10_000n

export const sumOf = (coins: readonly Coin[]): bigint =>
  coins.reduce((sum, { value }) => sum + value, 0n)

/** The coins worth spending, confirmed ones first and then the largest, and what spending costs. */
function survey(
  all: readonly Coin[],
  { from, to, feeRate }: Omit<Payment, 'value'>,
): { candidates: Coin[]; fee(inputs: number, extraSize?: number): bigint } {
  const inputSize = inputSizes[from.type]
  if (!inputSize)
    throw new LatchkeyError('UNSUPPORTED', 'Send from a script address in its own wallet')
  const cost = (size: number): bigint => BigInt(Math.ceil(size * feeRate))
  const floor = from.type === 'p2tr' ? postage : 0n
  return {
    candidates: all
      .filter((coin) => coin.value > floor && coin.value > cost(inputSize))
      .sort((a, b) => Number(b.confirmed) - Number(a.confirmed) || Number(b.value - a.value)),
    fee: (inputs, extraSize = 0) =>
      cost(overhead + inputs * inputSize + 9 + to.script.length + extraSize),
  }
}

/** The most that one transaction can pay. `isAll` is false when more coins are left than fit in it. */
export function sweep(
  all: readonly Coin[],
  payment: Omit<Payment, 'value'>,
): { value: bigint; isAll: boolean } {
  const { candidates, fee } = survey(all, payment)
  const coins = candidates.slice(0, maxInputs)
  return { value: sumOf(coins) - fee(coins.length), isAll: coins.length === candidates.length }
}

/** `change` is zero when it would be dust. */
export function selectCoins(
  all: readonly Coin[],
  payment: Payment,
): { coins: Coin[]; change: bigint } {
  const { from, value } = payment
  const { candidates, fee } = survey(all, payment)
  let total = 0n
  for (const [index, coin] of candidates.entries()) {
    if (index === maxInputs)
      throw new LatchkeyError(
        'UNSUPPORTED',
        `This would spend over ${maxInputs} coins. Send it in parts.`,
      )
    total += coin.value
    if (total < value + fee(index + 1)) continue
    const change = total - value - fee(index + 1, 9 + from.script.length)
    return { coins: candidates.slice(0, index + 1), change: change < dustLimit(from) ? 0n : change }
  }
  throw new LatchkeyError('INSUFFICIENT_FUNDS', 'The balance does not cover the amount and the fee')
}
