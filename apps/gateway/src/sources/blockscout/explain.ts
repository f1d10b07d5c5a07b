import type { Hex } from 'viem'
import { entryPoints } from '../evm-rpc/events.ts'
import { readIntent } from '../evm-rpc/intent.ts'
import type { Node } from '../evm-rpc/node.ts'
import { decodeExecution } from '../evm-rpc/operations.ts'
import type { Movement, Transaction } from '../source.ts'

/** Adds what the lists leave unsaid: what the account's own call was for, and an operation's fee. */
export async function explain(
  node: Node,
  account: string,
  { call, ...found }: Transaction & { call?: { value: bigint; data: Hex } | undefined },
): Promise<Transaction> {
  const { from, to, status, movements } = found
  if (from === account) {
    if (!call || !to) return found
    const calls = (to === account && decodeExecution(call.data)) || [{ to, ...call }]
    // The names of tokens come from a node, and history is worth showing without them.
    const intent = await readIntent(node, account, calls).catch(() => undefined)
    if (!intent) return found
    const { kind, approvals, attempts } = intent
    return { ...found, kind, approvals, movements: status === 'confirmed' ? movements : attempts }
  }
  const isFee = (one: Movement): boolean =>
    'token' in one &&
    !one.token.address &&
    one.from === account &&
    entryPoints.includes(`${one.to}`)
  const fee = movements.filter(isFee).reduce((sum, { amount }) => sum + amount, 0n)
  return fee
    ? { ...found, from: account, fee, movements: movements.filter((one) => !isFee(one)) }
    : found
}
