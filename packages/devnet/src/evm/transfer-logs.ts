import { type Hex, pad, type RpcLog, toEventSelector, toHex } from 'viem'
import type { Anvil } from './anvil.ts'

interface Receipt {
  blockHash: Hex
  blockNumber: Hex
  transactionHash: Hex
  transactionIndex: Hex
  logs: RpcLog[]
}

interface Frame {
  type: string
  from: Hex
  to?: Hex
  value?: Hex
  error?: string
  calls?: Frame[]
  /** `position` is the number of this frame's calls that came before the log. */
  logs?: { position: Hex }[]
}

export interface LogFilter {
  address?: string | string[]
  topics?: (string | string[] | null)[]
}

const systemAddress = '0xfffffffffffffffffffffffffffffffffffffffe'
const transfer = toEventSelector('Transfer(address,address,uint256)')
const moving = ['CALL', 'CREATE', 'CREATE2', 'SELFDESTRUCT']

/** A transaction's own logs, with one for each movement of value at the place where it happened. */
function interleave(frame: Frame, own: RpcLog[]): Partial<RpcLog>[] {
  const { type, from, to, value = '0x0', error, calls = [], logs = [] } = frame
  if (error) return []
  const all: Partial<RpcLog>[] = []
  if (moving.includes(type) && BigInt(value) && to && to !== from)
    all.push({ address: systemAddress, topics: [transfer, pad(from), pad(to)], data: pad(value) })
  for (let at = 0; at <= calls.length; at++) {
    all.push(...own.splice(0, logs.filter(({ position }) => Number(position) === at).length))
    const call = calls[at]
    if (call) all.push(...interleave(call, own))
  }
  return all
}

function matches(log: RpcLog, { address, topics = [] }: LogFilter): boolean {
  const allows = (wanted: string | string[] | null | undefined, found?: string): boolean =>
    !wanted?.length || [wanted].flat().some((one) => one.toLowerCase() === found)
  return allows(address, log.address) && topics.every((one, at) => allows(one, log.topics[at]))
}

/** Anvil has yet to run EIP-7708, so its logs are worked out from anvil's traces. */
export function createTransferLogs(chain: Pick<Anvil, 'rpc'>): {
  receiptsOf(blockHash: Hex): Promise<Receipt[]>
  find(first: number, last: number, filter: LogFilter): Promise<RpcLog[]>
} {
  const byHash = new Map<Hex, Promise<Receipt[]>>()

  async function trace(hash: Hex): Promise<Receipt[]> {
    const receipts = await chain.rpc<Receipt[]>('eth_getBlockReceipts', [hash])
    let index = 0
    for (const receipt of receipts) {
      const { blockHash, blockNumber, transactionHash, transactionIndex } = receipt
      const top = await chain.rpc<Frame>('debug_traceTransaction', [
        transactionHash,
        { tracer: 'callTracer', tracerConfig: { withLog: true } },
      ])
      const place = { blockHash, blockNumber, transactionHash, transactionIndex, removed: false }
      receipt.logs = interleave(top, receipt.logs).map(
        (log) => ({ ...log, ...place, logIndex: toHex(index++) }) as RpcLog,
      )
    }
    return receipts
  }

  function receiptsOf(hash: Hex): Promise<Receipt[]> {
    const receipts = byHash.get(hash) ?? trace(hash)
    byHash.set(hash, receipts)
    return receipts
  }

  const blocks: { hash: Hex; transactions: Hex[] }[] = []
  const readBlock = (number: number): Promise<(typeof blocks)[number]> =>
    chain.rpc('eth_getBlockByNumber', [toHex(number), false])

  return {
    receiptsOf,
    async find(first, last, filter) {
      // The chain may have been reverted to a snapshot since.
      const newest = blocks.at(-1)
      if (newest && (await readBlock(blocks.length - 1))?.hash !== newest.hash) blocks.length = 0
      const found: RpcLog[] = []
      for (let number = first; number <= last; number++) {
        const block = blocks[number] ?? (await readBlock(number))
        if (!block) break
        blocks[number] = block
        if (block.transactions.length)
          for (const { logs } of await receiptsOf(block.hash))
            found.push(...logs.filter((log) => matches(log, filter)))
      }
      return found
    },
  }
}

/** From the fork on, a simulation's transfers come from the system address too. */
export function moveSimulatedLogs(blocks: { calls: { logs?: RpcLog[] }[] }[]): void {
  for (const call of blocks.flatMap(({ calls }) => calls))
    call.logs = (call.logs ?? []).flatMap((log) => {
      if (!/^0xe{40}$/.test(log.address)) return log
      return log.topics[1] === log.topics[2] ? [] : { ...log, address: systemAddress }
    })
}
