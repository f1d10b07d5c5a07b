import { type Hex, type RpcLog, toHex } from 'viem'
import { type Reply, serveOnLoopback } from '../scripted/loopback.ts'
import type { Anvil, EvmNetwork } from './anvil.ts'
import { createTransferLogs, type LogFilter, moveSimulatedLogs } from './transfer-logs.ts'

/** Each refusal has the status, code and words of a provider that has that limit. */
export interface NodeBehaviour {
  /** The most blocks that one `eth_getLogs` may span. */
  logRange?: number
  /** The most logs that one `eth_getLogs` may give. */
  logResults?: number
  /** A larger batch is refused with HTTP 500. */
  batchSize?: number
  /** Every so many HTTP requests, one is refused with 429. */
  throttleEvery?: number
  /** `false` refuses `debug_*` and `trace_*`. */
  traces?: boolean
  /** State is kept for this many of the newest blocks. */
  stateBlocks?: number
  /** From this block on, native transfers log as EIP-7708 has it. */
  transferLogsFrom?: number
}

/** A local chain behind the limits of a public node. */
export interface PublicNode extends Anvil {
  /** The method of every call that it was asked, refused or not. Empty it to count afresh. */
  readonly calls: string[]
  /** How many HTTP requests it has had, and the bytes of its answers. Both can be set to 0. */
  readonly traffic: { requests: number; bytes: number }
  /** Replaces the behaviour that it had. */
  behave(behaviour: NodeBehaviour): void
}

interface Call {
  id: unknown
  method: string
  params?: unknown[]
}
type Outcome = { result?: unknown; error?: { code: number; message: string }; status?: number }
type Filter = LogFilter & { fromBlock?: string; toBlock?: string; blockHash?: Hex }
type Mined = { blockHash: Hex; blockNumber: Hex; transactionIndex: Hex }

/** Where each method that reads state names its block. */
const blockParameter: Partial<Record<string, number>> = {
  eth_getBalance: 1,
  eth_getTransactionCount: 1,
  eth_getCode: 1,
  eth_call: 1,
  eth_simulateV1: 1,
  eth_getStorageAt: 2,
}

const refusal = (code: number, message: string, status = 200): Outcome => ({
  error: { code, message },
  status,
})

function refuseRange(limit: number, first: number): Outcome {
  if (limit > 10) return refusal(-32000, `exceed maximum block range: ${limit}`)
  const message = `Under the Free tier plan, you can make eth_getLogs requests with up to a ${limit} block range. Based on your parameters, this block range should work: [${toHex(first)}, ${toHex(first + limit - 1)}].`
  return refusal(-32600, message, 400)
}

/** Serves an anvil chain on loopback as a public node would: with its limits, or after a fork. */
export async function startPublicNode(
  chain: Anvil,
  initial: NodeBehaviour = {},
): Promise<PublicNode> {
  let behaviour = initial
  const calls: string[] = []
  const traffic = { requests: 0, bytes: 0 }
  const transferLogs = createTransferLogs(chain)
  const fork = (): number => behaviour.transferLogsFrom ?? Number.POSITIVE_INFINITY
  const readHead = async (): Promise<number> => Number(await chain.rpc('eth_blockNumber'))
  const toNumber = async (tag = 'latest'): Promise<number> =>
    tag === 'earliest' ? 0 : tag.startsWith('0x') ? Number(tag) : readHead()

  async function getLogs({ blockHash, ...filter }: Filter): Promise<Outcome> {
    const { logRange = Number.POSITIVE_INFINITY, logResults = Number.POSITIVE_INFINITY } = behaviour
    const only =
      blockHash && (await chain.rpc<{ number: Hex }>('eth_getBlockByHash', [blockHash, false]))
    const first = await toNumber(only?.number ?? filter.fromBlock)
    const last = await toNumber(only?.number ?? filter.toBlock)
    if (last - first >= logRange) return refuseRange(logRange, first)
    const before = {
      fromBlock: toHex(first),
      toBlock: toHex(Math.min(last, Math.max(0, fork() - 1))),
    }
    const result = [
      ...(first < fork()
        ? await chain.rpc<RpcLog[]>('eth_getLogs', [{ ...filter, ...before }])
        : []),
      ...(last >= fork() ? await transferLogs.find(Math.max(first, fork()), last, filter) : []),
    ]
    return result.length > logResults
      ? refusal(-32005, `query returned more than ${logResults} results`)
      : { result }
  }

  async function withTransferLogs(receipt: Mined | null): Promise<unknown> {
    if (!receipt || Number(receipt.blockNumber) < fork()) return receipt
    return (await transferLogs.receiptsOf(receipt.blockHash))[Number(receipt.transactionIndex)]
  }

  async function run(method: string, params: unknown[]): Promise<Outcome> {
    const { traces = true, stateBlocks } = behaviour
    if (!traces && /^(debug|trace|ots)_/.test(method))
      return refusal(-32601, `the method ${method} does not exist/is not available`)
    const tag = params[blockParameter[method] ?? -1]
    if (stateBlocks && typeof tag === 'string')
      if ((await toNumber(tag)) <= (await readHead()) - stateBlocks)
        return refusal(-32000, 'missing trie node (path ) state is not available, not found')
    if (method === 'eth_getLogs') return getLogs(params[0] as Filter)
    if (method === 'eth_simulateV1' && fork() <= (await readHead()) + 1) {
      const options = { ...(params[0] as object), traceTransfers: true }
      const result = await chain.rpc<[]>(method, [options, ...params.slice(1)])
      moveSimulatedLogs(result)
      return { result }
    }
    const result = await chain.rpc(method, params)
    if (/^eth_(getTransactionReceipt|send\w+Sync)$/.test(method))
      return { result: await withTransferLogs(result as Mined | null) }
    if (method === 'eth_getBlockReceipts' && result)
      return { result: await Promise.all((result as Mined[]).map(withTransferLogs)) }
    return { result }
  }

  async function answer(body: Call | Call[]): Promise<Reply> {
    const batch = [body].flat()
    calls.push(...batch.map(({ method }) => method))
    const { batchSize = Number.POSITIVE_INFINITY, throttleEvery } = behaviour
    traffic.requests++
    const whole =
      throttleEvery && traffic.requests % throttleEvery === 0
        ? refusal(429, 'Too Many Requests', 429)
        : batch.length > batchSize &&
          refusal(31, `Batch of more than ${batchSize} requests are not allowed on free tier`, 500)
    let status = whole ? whole.status : undefined
    const replies = await Promise.all(
      batch.map(async ({ id, method, params = [] }) => {
        const { status: own, ...outcome } =
          whole ||
          (await run(method, params).catch((error): Outcome => {
            if (!error.cause?.message) throw error
            return { error: error.cause }
          }))
        if (batch.length === 1) status = own
        return { jsonrpc: '2.0', id, ...outcome }
      }),
    )
    const text = JSON.stringify(Array.isArray(body) ? replies : replies[0])
    traffic.bytes += text.length
    return { status: status ?? 200, type: 'application/json', body: text }
  }

  const { url, stop } = await serveOnLoopback(0, ({ body }) => answer(JSON.parse(body)))
  const network: EvmNetwork = { ...chain.network, rpcUrls: { default: { http: [url] } } }
  return {
    url,
    network,
    calls,
    traffic,
    stop,
    behave(next) {
      behaviour = next
    },
    async rpc<T>(method: string, params: unknown[] = []): Promise<T> {
      const { result, error } = await run(method, params)
      if (error) throw new Error(`${method} failed: ${error.message}`, { cause: error })
      return result as T
    },
  }
}
