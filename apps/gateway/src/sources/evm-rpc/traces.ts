import { numberToHex } from 'viem'
import type { SourceContext } from '../source.ts'

/** A movement of the native token. */
export interface Payment {
  from?: string | undefined
  to?: string | undefined
  amount: bigint
}

/** Each gives `undefined` where the nodes cannot or will not trace. */
export interface Tracer {
  payments(hash: string): Promise<Payment[] | undefined>
  /** The transactions of a block that called the account, or in which it called out. */
  touching(block: number, account: string, side: 'from' | 'to'): Promise<string[] | undefined>
}

interface Frame {
  type: string
  from: string
  to?: string
  value?: string
  error?: string
  calls?: Frame[]
}

interface Step {
  type: string
  action: Partial<
    Record<'callType' | 'from' | 'to' | 'value' | 'address' | 'refundAddress' | 'balance', string>
  >
  result?: { address?: string } | null
  error?: string
  traceAddress: number[]
  transactionHash?: string | null
}

const refusalLifetimeMs = 600_000

function toPayments(from?: string, to?: string, value?: string): Payment[] {
  const amount = BigInt(value ?? 0)
  return amount ? [{ from: from?.toLowerCase(), to: to?.toLowerCase(), amount }] : []
}

/** Geth's form. A delegated call repeats its parent's value without moving it. */
function readFrame({ type, from, to, value, error, calls = [] }: Frame): Payment[] {
  if (error) return []
  const moves = /^(CALL|CREATE2?|SELFDESTRUCT)$/i.test(type)
  return [...(moves ? toPayments(from, to, value) : []), ...calls.flatMap(readFrame)]
}

/** Parity's form, in which the calls under a failed one have no error of their own. */
function readSteps(steps: Step[]): Payment[] {
  const failed = steps.filter(({ error }) => error).map(({ traceAddress }) => traceAddress)
  return steps.flatMap(({ type, action, result, traceAddress }) => {
    if (failed.some((path) => path.every((turn, at) => turn === traceAddress[at]))) return []
    if (type === 'suicide') return toPayments(action.address, action.refundAddress, action.balance)
    if (type === 'create') return toPayments(action.from, result?.address, action.value)
    return action.callType === 'call' ? toPayments(action.from, action.to, action.value) : []
  })
}

/** Most public nodes trace nothing, so a method that is refused is left alone for a while. */
export function createTracer({ chain, now }: SourceContext): Tracer {
  const refusedUntil = new Map<string, number>()

  async function ask<Result>(method: string, ...params: unknown[]): Promise<Result | undefined> {
    if (now() < (refusedUntil.get(method) ?? 0)) return undefined
    try {
      return (await chain.rpc.request<Result | null>({ method, params })) ?? undefined
    } catch (error) {
      const isOfThisCall =
        /state|trie|histor|not found|bytes/i.test(`${error}`) && !/method/i.test(`${error}`)
      if (!isOfThisCall) refusedUntil.set(method, now() + refusalLifetimeMs)
      return undefined
    }
  }

  return {
    async payments(hash) {
      const top = await ask<Frame>('debug_traceTransaction', hash, { tracer: 'callTracer' })
      // A node without that tracer answers with opcodes.
      if (top?.type) return readFrame(top)
      const steps = await ask<Step[]>('trace_transaction', hash)
      return steps?.length ? readSteps(steps) : undefined
    },
    async touching(block, account, side) {
      const [fromBlock, toBlock] = [numberToHex(block), numberToHex(block)]
      const filter = { fromBlock, toBlock, [`${side}Address`]: [account] }
      const steps = await ask<Step[]>('trace_filter', filter)
      return steps && [...new Set(steps.flatMap(({ transactionHash }) => transactionHash ?? []))]
    },
  }
}
