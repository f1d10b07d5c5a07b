import { invalidField, upstreamUnavailable } from '../http/error.ts'
import { parseJsonInput } from '../http/input.ts'
import { type RpcCall, RpcError, type RpcOutcome } from './call.ts'
import { parseExactJson } from './json.ts'
import { isRead, type RpcMethods } from './methods.ts'
import { defaultMaxResponseBytes, type RpcPool, tooLargeOutcome } from './pool.ts'

export interface RpcProxyOptions {
  pool: RpcPool
  /** The allowlist, such as `rpcMethods.eip155`. */
  methods: RpcMethods
  /** Called with the whole batch's cost before any node is asked. Throw to refuse. */
  charge(cost: number): Promise<void> | undefined
  /** The most blocks one `eth_getLogs` may span; 10,000 by default. */
  maxLogRange?: number | undefined
}

interface Item extends RpcCall {
  id?: unknown
  jsonrpc?: unknown
}

const maxBatch = 1_000
const failure = (code: number, message: string): RpcOutcome => ({ error: { code, message } })

function screen(item: Item, methods: RpcMethods): RpcOutcome | undefined {
  const { method, params = [], jsonrpc = '2.0' } = item
  if (typeof method !== 'string' || typeof params !== 'object' || jsonrpc !== '2.0')
    return failure(-32600, 'Not a JSON-RPC 2.0 request.')
  if (!methods.has(method)) return failure(-32601, `${method.slice(0, 64)} is not allowed here.`)
  return undefined
}

const isBlock = (block: unknown): boolean =>
  typeof block === 'string'
    ? /^(0x[\da-fA-F]{1,64}|earliest|latest|pending|safe|finalized)$/.test(block)
    : Number.isSafeInteger(block)

async function screenLogRange(
  { params }: Item,
  { maxLogRange = 10_000 }: RpcProxyOptions,
  getHead: () => Promise<string>,
): Promise<RpcOutcome | undefined> {
  const filter = Array.isArray(params) ? params[0] : undefined
  if (!filter || typeof filter !== 'object') return failure(-32602, 'eth_getLogs needs a filter.')
  const height = async (block: string | null | undefined): Promise<number> => {
    if (block === 'earliest') return 0
    const isHead = /^(latest|pending|safe|finalized)$/.test(block ?? 'latest')
    return Number(isHead ? await getHead() : block)
  }
  // Some nodes read keys in any case, which would carry a range past this check.
  const known = ['fromBlock', 'toBlock', 'blockHash', 'address', 'topics']
  if (Object.keys(filter).some((key) => !known.includes(key)))
    return failure(-32602, `A log filter takes only ${known.join(', ')}.`)
  const bad = ['fromBlock', 'toBlock'].find((key) => !isBlock(filter[key] ?? 'latest'))
  if (bad) return failure(-32602, `${bad} must be a block number in hex, or a tag such as latest.`)
  if (filter.fromBlock === filter.toBlock) return undefined
  const span = (await height(filter.toBlock)) - (await height(filter.fromBlock))
  if (span < maxLogRange) return undefined
  return failure(-32005, `eth_getLogs may span at most ${maxLogRange} blocks.`)
}

/** An outcome's JSON, without its opening brace. */
function toFields(outcome: RpcOutcome): { text: string; bytes: number } {
  try {
    const text = JSON.stringify(outcome).slice(1)
    return { text, bytes: Buffer.byteLength(text) }
  } catch {
    return toFields(failure(-32603, 'The node’s answer is nested too deep.'))
  }
}

/**
 * Identical calls share one answer from the node, but each gets its own copy here, so the limit is
 * counted again on what is written. Room for every reply's refusal is set aside first.
 */
function writeReplies(items: Item[], outcomes: RpcOutcome[]): string[] {
  const tooLarge = toFields(tooLargeOutcome(defaultMaxResponseBytes))
  const fields = new Map([...new Set(outcomes)].map((outcome) => [outcome, toFields(outcome)]))
  const replies = items.map(({ id = null, method }, index) => ({
    head: `{"jsonrpc":"2.0","id":${JSON.stringify(id)},`,
    own: fields.get(outcomes[index] as RpcOutcome) ?? tooLarge,
    // What became of a transaction is always told.
    isOptional: isRead(method),
  }))
  let room = defaultMaxResponseBytes - 1
  for (const { head, own, isOptional } of replies)
    room -= Buffer.byteLength(head) + (isOptional ? tooLarge : own).bytes + 1
  return replies.map(({ head, own, isOptional }) => {
    const extra = isOptional ? own.bytes - tooLarge.bytes : 0
    if (extra > Math.max(0, room)) return head + tooLarge.text
    room -= extra
    return head + own.text
  })
}

/** Answers the text of a JSON-RPC request or batch with the text of its response. */
export async function proxyRpc(body: string, options: RpcProxyOptions): Promise<string> {
  const { pool, methods } = options
  const parsed = parseJsonInput(body, 'body', parseExactJson)
  const batch: unknown[] = Array.isArray(parsed) ? parsed : [parsed]
  if (!batch.length || batch.length > maxBatch)
    throw invalidField('body', `a batch holds 1 to ${maxBatch} calls`)
  const items = batch.map((item) => (item ?? {}) as Item)
  await options.charge(items.reduce((sum, { method }) => sum + (methods.get(method) ?? 1), 0))

  const getHead = (): Promise<string> =>
    pool.request<string>({ method: 'eth_blockNumber', params: [] }).catch((error) => {
      throw error instanceof RpcError ? upstreamUnavailable(error) : error
    })
  const refusals = await Promise.all(
    items.map(
      (item) =>
        screen(item, methods) ??
        (item.method === 'eth_getLogs' ? screenLogRange(item, options, getHead) : undefined),
    ),
  )
  const answers = (await pool.send(items.filter((_item, index) => !refusals[index]))).values()
  const outcomes = refusals.map((refusal) => refusal ?? (answers.next().value as RpcOutcome))
  const replies = writeReplies(items, outcomes)
  return Array.isArray(parsed) ? `[${replies}]` : `${replies}`
}
