import { type Address, getU32Encoder, getU64Encoder, type Instruction } from '@solana/kit'
import { callNode, type Node, type Target } from './node.ts'

const programAddress = 'ComputeBudget111111111111111111111111111111' as Address

/** Micro-lamports for each compute unit. */
const leastPrice = 1_000n
const mostPrice = 2_000_000n
/** 0.0005 SOL, whatever the node reports and however many units are asked for. */
const mostLamports = 500_000n

/** Enough for one transfer of SOL and its two budget instructions, with room for a wallet's guards. */
export const transferUnits = 20_000

/** What three in four recent blocks took for these accounts. A node that cannot say gives the least. */
export async function readPriorityPrice(
  node: Node,
  target: Target,
  writable: readonly string[],
): Promise<bigint> {
  type Answer = { prioritizationFee?: unknown }[]
  const recent = await callNode<Answer>(
    node,
    target,
    'getRecentPrioritizationFees',
    writable,
  ).catch((): Answer => [])
  const prices = recent
    .map((slot) => Number(slot?.prioritizationFee))
    .filter(Number.isInteger)
    .sort((a, b) => a - b)
  const usual = BigInt(prices[Math.ceil(prices.length * 0.75) - 1] ?? 0)
  return usual < leastPrice ? leastPrice : usual > mostPrice ? mostPrice : usual
}

function capped(units: number, price: bigint): bigint {
  const most = (mostLamports * 1_000_000n) / BigInt(units)
  return price > most ? most : price
}

/** In lamports, rounded up as the runtime does. */
export const priorityFeeOf = (units: number, price: bigint): bigint =>
  (BigInt(units) * capped(units, price) + 999_999n) / 1_000_000n

/** Named outright, since wallets add a fee of their own to a transaction that names none. */
export function priorityInstructions(units: number, price: bigint): Instruction[] {
  return [
    { programAddress, data: Uint8Array.of(2, ...getU32Encoder().encode(units)) },
    {
      programAddress,
      data: Uint8Array.of(3, ...getU64Encoder().encode(capped(units, price))),
    },
  ]
}
