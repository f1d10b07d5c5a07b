import type { RpcPool } from '@latchkey/server'
import { numberToHex } from 'viem'

export interface ActiveBlocks {
  /** What each did to the balance. That is zero where only the nonce changed. */
  changes: Map<number, bigint>
  /** The newest block whose state the node would not give, or -1. */
  pruned: number
}

/**
 * The newest blocks in which the account's nonce or balance changed. Not every change leaves a log,
 * so this halves the range until each is pinned to a block, which takes some 14 batches for 10,000
 * blocks instead of downloading them. Changes that cancel out hide each other, unless one of their
 * blocks is among the `suspects`.
 */
export async function findActiveBlocks(
  rpc: RpcPool,
  address: string,
  range: { first: number; last: number; limit: number; suspects: readonly number[] },
): Promise<ActiveBlocks> {
  const { first, last, limit, suspects } = range
  const states = new Map<number, { nonce: bigint; balance: bigint }>()
  let pruned = -1

  async function read(blocks: number[]): Promise<void> {
    const outcomes = await rpc.send(
      blocks.flatMap((block) =>
        ['eth_getTransactionCount', 'eth_getBalance'].map((method) => ({
          method,
          params: [address, numberToHex(block)],
        })),
      ),
    )
    for (const [index, block] of blocks.entries()) {
      const [nonce, balance] = outcomes
        .slice(2 * index, 2 * index + 2)
        .flatMap((one) => ('result' in one && one.result ? BigInt(one.result as string) : []))
      if (nonce !== undefined && balance !== undefined) states.set(block, { nonce, balance })
      else pruned = Math.max(pruned, block)
    }
  }

  function differs({ before, after }: { before: number; after: number }): boolean {
    const [a, b] = [states.get(before), states.get(after)]
    return a?.nonce !== b?.nonce || a?.balance !== b?.balance
  }

  const ends = [first - 1, last, ...suspects.flatMap((block) => [block - 1, block])]
  const marks = [...new Set(ends.map((block) => Math.max(0, block)))].sort((a, b) => b - a)
  await read(marks)
  let spans = marks.slice(1).map((before, index) => ({ before, after: marks[index] as number }))
  while (true) {
    // One more than is asked for, since the edge of the pruned state looks like a change.
    spans = spans.filter(differs).slice(0, limit + 1)
    const middles: number[] = []
    spans = spans.flatMap(({ before, after }) => {
      if (after - before === 1) return [{ before, after }]
      const middle = Math.floor((before + after) / 2)
      middles.push(middle)
      return [
        { before: middle, after },
        { before, after: middle },
      ]
    })
    if (!middles.length) break
    await read(middles)
  }
  const changes = spans.flatMap(({ before, after }) => {
    const [a, b] = [states.get(before), states.get(after)]
    return a && b ? [[after, b.balance - a.balance] as const] : []
  })
  return { changes: new Map(changes), pruned }
}
