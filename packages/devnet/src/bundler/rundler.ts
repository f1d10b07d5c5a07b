import { toHex } from 'viem'
import type { Reply } from '../scripted/loopback.ts'

/** Above what a local chain asks, as a hosted bundler's is on a rollup. */
const tipFloor = 5_000_000_000n

/**
 * Answers as Alchemy's Rundler does where it differs from alto, which `forward` reaches. The codes
 * and shapes are those of Rundler's `crates/rpc/src/eth/error.rs`.
 */
export async function answerAsRundler(
  body: string,
  forward: () => Promise<string>,
): Promise<Reply> {
  const { id, method, params } = JSON.parse(body)
  const reply = (outcome: object): Reply => ({
    type: 'application/json',
    body: JSON.stringify({ jsonrpc: '2.0', id, ...outcome }),
  })
  if (method === 'rundler_maxPriorityFeePerGas') return reply({ result: toHex(tipFloor) })
  if (method.startsWith('pimlico_'))
    return reply({ error: { code: -32601, message: 'Method not found' } })
  const tip = method === 'eth_sendUserOperation' ? BigInt(params[0].maxPriorityFeePerGas) : tipFloor
  if (tip < tipFloor) {
    const message = `precheck failed: maxPriorityFeePerGas is ${tip} but must be at least ${tipFloor}`
    return reply({ error: { code: -32000, message } })
  }
  const answer = JSON.parse(await forward())
  const revertData = /reverted.*?(0x[\da-f]{8,})/i.exec(answer.error?.message)?.[1]
  return reply(
    revertData
      ? { error: { code: -32521, message: 'execution reverted', data: { revertData } } }
      : answer,
  )
}
