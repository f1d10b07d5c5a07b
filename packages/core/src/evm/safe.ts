// A Safe answers `eth_sendTransaction` with its own id (`safeTxHash`), which no node knows. The
// transaction that later executes it logs that id.

/** `ExecutionSuccess(bytes32,uint256)` and `ExecutionFailure(bytes32,uint256)`. */
const success = '0x442e715f626346e8c54381002da614f62bee8d27386535b2521ec8540898556e'
const failure = '0x23428b18acfb3ea64b08dc0c1d296ea9c09702c09083ca5272e64d115b687d23'

export interface SafeExecution {
  /** The transaction that executed it. */
  readonly hash: string
  /** False when the Safe ran it and its call reverted, although the transaction succeeded. */
  readonly succeeded: boolean
}

interface Execution {
  /** The Safe's address. Any contract can log these events, so only its own count. */
  safe: string
  id: string
}

/** Reads a receipt's logs, or an answer to `eth_getLogs`. Throws unless `logs` is a list. */
export function readSafeExecution(
  logs: unknown,
  { safe, id }: Execution,
): SafeExecution | undefined {
  for (const log of logs as Record<string, unknown>[]) {
    const { address, topics, data, removed, transactionHash: hash } = log
    const [event, indexed] = topics as string[]
    // The id is indexed from version 1.4 on, and the first word of the data before that.
    const logged = indexed ?? String(data).slice(0, 66)
    if (
      !removed &&
      (event === success || event === failure) &&
      String(address).toLowerCase() === safe.toLowerCase() &&
      logged.toLowerCase() === id.toLowerCase() &&
      /^0x[\da-f]{64}$/i.test(String(hash))
    )
      return { hash: hash as string, succeeded: event === success }
  }
  return undefined
}

/** One `eth_getLogs` over the blocks given, both included. It rejects when the node does. */
export async function findSafeExecution(
  ask: (method: string, ...params: unknown[]) => Promise<unknown>,
  { fromBlock, toBlock, ...execution }: Execution & { fromBlock: bigint; toBlock: bigint },
): Promise<SafeExecution | undefined> {
  const logs = await ask('eth_getLogs', {
    address: execution.safe,
    topics: [[success, failure]],
    fromBlock: `0x${fromBlock.toString(16)}`,
    toBlock: `0x${toBlock.toString(16)}`,
  })
  return readSafeExecution(logs, execution)
}
