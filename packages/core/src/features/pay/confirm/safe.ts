import { findSafeExecution } from '../../../evm/safe.ts'
import type { Question } from './evidence.ts'
import { bytes, list, quantity } from './evm-shapes.ts'

/** Blocks in one request. Nodes word a range that is too wide in many ways, so any failure narrows it. */
const ranges = [5_000n, 1_000n, 100n, 10n]
const requests = 12

/** The transaction that executed a Safe's own id, looking back from the newest block. */
export async function findRealHash({
  hash: id,
  payer,
  ask,
}: Question): Promise<string | undefined> {
  if (!payer || (await ask(bytes, 'eth_getCode', payer, 'latest')) === '0x') return undefined
  const askLogs = (method: string, ...params: unknown[]): Promise<unknown> =>
    ask(list, method, ...params)
  let toBlock = BigInt(await ask(quantity, 'eth_blockNumber'))
  let refused = 0
  for (let turn = 0; turn < requests + refused && toBlock >= 0n; turn++) {
    const range = ranges[refused] as bigint
    const fromBlock = toBlock < range ? 0n : toBlock - range + 1n
    try {
      const execution = await findSafeExecution(askLogs, { safe: payer, id, fromBlock, toBlock })
      if (execution) return execution.hash.toLowerCase()
      toBlock = fromBlock - 1n
    } catch (error) {
      if (++refused === ranges.length) throw error
    }
  }
  return undefined
}
