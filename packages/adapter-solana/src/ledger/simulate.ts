import { refusal } from '@latchkey/core/adapter'
import { getBase64Decoder } from '@solana/kit'
import { callNode, type Node, type Target } from '../transactions/node.ts'
import { toWire } from '../transactions/wire.ts'

/** The compute units that the transaction uses, where the node says. It throws if it would fail. */
export async function simulate(
  node: Node,
  target: Target,
  transaction: object,
): Promise<number | undefined> {
  type Answer = { value: { err: unknown; logs?: string[]; unitsConsumed?: number } }
  const wire = getBase64Decoder().decode(toWire(transaction).bytes)
  const options = { encoding: 'base64', commitment: 'confirmed', replaceRecentBlockhash: true }
  const { value } = await callNode<Answer>(node, target, 'simulateTransaction', wire, options)
  if (!value.err) return Number(value.unitsConsumed) || undefined
  const logged = value.logs?.findLast((line) => /^Program log: Error|insufficient/i.test(line))
  const reason = logged?.replace(/^Program log: (Error: )?/, '') ?? JSON.stringify(value.err)
  throw refusal('RPC_ERROR', 'wouldFail', { reason: reason.slice(0, 200) })
}
