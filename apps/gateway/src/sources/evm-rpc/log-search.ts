import type { RpcOutcome } from '@latchkey/server'
import { numberToHex, type RpcLog } from 'viem'
import type { SourceContext } from '../source.ts'
import type { Topics } from './events.ts'

export interface FoundLogs {
  /** Newest first. */
  logs: RpcLog[]
  /** The newest block that should have been searched and was not, or -1. */
  missed: number
}

/** Searches from `last` down, until `isEnough` says so. It never rejects. */
export type SearchLogs = (
  filters: readonly Topics[],
  range: { first: number; last: number; head: number },
  isEnough?: (logs: readonly RpcLog[]) => boolean,
) => Promise<FoundLogs>

interface Window {
  first: number
  last: number
}

/** A node's cap shortens the search to this many ranges below the head. */
const fewestWindows = 30
/** What a search may spend besides, on refusals and on ranges with too many logs. */
const spareWindows = 20
const windowsAtOnce = 10
const maxLogs = 50_000
/** Then the wide range is tried again, since another node or plan may serve it. */
const capLifetimeMs = 600_000

/** Providers agree on no code for either limit. */
function readLimit({
  code,
  message,
}: {
  code: number
  message: string
}): 'results' | 'range' | undefined {
  const text = `${message}`
  if (/results|response size|too many logs|logs matched|bytes|time.?out|timed out/i.test(text))
    return 'results'
  if (/beyond|\bhead|future|not found|prun/i.test(text)) return undefined
  if (/range|\bblocks\b/i.test(text)) return 'range'
  return code === -32005 ? 'results' : undefined
}

/** The cap that a refusal names, as in "limited to a 10,000 range" or "max is 1k blocks". */
function readCap(message: string, refused: number): number | undefined {
  const named = [...message.matchAll(/\b(\d[\d,]*)(k?)\b/gi)]
    .map(
      ([, digits = '', thousands]) => Number(digits.replaceAll(',', '')) * (thousands ? 1000 : 1),
    )
    // Some repeat the range that was asked, less one.
    .filter((number) => number >= 5 && number < refused - 1)
  return named.length ? Math.min(...named) : undefined
}

const newestFirst = (a: RpcLog, b: RpcLog): number =>
  Number(b.blockNumber) - Number(a.blockNumber) || Number(b.logIndex) - Number(a.logIndex)

/** A transfer to oneself matches two filters. */
function collect(outcomes: readonly RpcOutcome[]): RpcLog[] {
  const logs = outcomes.flatMap((one) => ('result' in one ? (one.result as RpcLog[]) : []))
  const unique = new Map(logs.map((log) => [`${log.transactionHash} ${log.logIndex}`, log]))
  return [...unique.values()].filter(({ removed }) => !removed).sort(newestFirst)
}

/** Narrows its ranges to what the chain's nodes allow, and remembers their cap. */
export function createLogSearch({ chain, log, now }: SourceContext): SearchLogs {
  const { rpc, maxLogRange, lookbackBlocks } = chain
  const maxWindows = Math.max(fewestWindows, Math.ceil(lookbackBlocks / maxLogRange))
  let learnt = { cap: maxLogRange, until: 0 }

  async function ask(filters: readonly Topics[], windows: Window[]): Promise<RpcOutcome[][]> {
    const calls = windows.flatMap(({ first, last }) =>
      filters.map((topics) => ({
        method: 'eth_getLogs',
        params: [{ fromBlock: numberToHex(first), toBlock: numberToHex(last), topics }],
      })),
    )
    const failure = (message: string): RpcOutcome => ({ error: { code: -32603, message } })
    const answers = await rpc.send(calls).catch(() => calls.map(() => failure('No node answered')))
    const outcomes = answers.map((one) =>
      'result' in one && !Array.isArray(one.result) ? failure('The answer is no list') : one,
    )
    return windows.map((_, at) => outcomes.slice(at * filters.length, (at + 1) * filters.length))
  }

  return async (filters, { first, last, head }, isEnough = () => false) => {
    const started = now() < learnt.until ? learnt.cap : maxLogRange
    let [cap, size, top, width, missed] = [started, started, last, 1, -1]
    let logs: RpcLog[] = []
    let allowance = maxWindows + spareWindows
    const giveUp = (): FoundLogs => ({ logs, missed: Math.max(missed, top) })

    while (top >= first && !isEnough(logs)) {
      const floor = Math.max(first, head - maxWindows * cap + 1)
      if (top < floor || allowance <= 0 || logs.length > maxLogs) return giveUp()
      const windows: Window[] = []
      for (let end = top; end >= floor && windows.length < width; end -= size)
        windows.push({ first: Math.max(floor, end - size + 1), last: end })
      allowance -= windows.length
      const answers = await ask(filters, windows)
      width = size < cap ? 1 : Math.min(windowsAtOnce, 4 * width)
      size = Math.min(cap, 2 * size)

      for (const [at, window] of windows.entries()) {
        const outcomes = answers[at] ?? []
        const [error] = outcomes.flatMap((one) => ('error' in one ? one.error : []))
        const limit = error && readLimit(error)
        const span = window.last - window.first + 1
        if (error && !limit) {
          log.warn('a log search failed, so the answer is partial', { chain: chain.id, error })
          return giveUp()
        }
        if (error && span > 1) {
          size = span >> 1
          // One account's many logs say nothing of the next account's.
          if (limit === 'range') size = cap = readCap(`${error.message}`, span) ?? size
          width = 1
          break
        }
        if (error) missed = Math.max(missed, top)
        else if (cap < started) learnt = { cap, until: now() + capLifetimeMs }
        logs = logs.concat(collect(outcomes))
        top = window.first - 1
      }
    }
    return { logs, missed }
  }
}

/** The recent blocks that the source looks at. */
export async function getLookback({
  rpc,
  lookbackBlocks,
}: SourceContext['chain']): Promise<{ first: number; last: number; head: number }> {
  const head = Number(await rpc.request({ method: 'eth_blockNumber' }))
  if (!Number.isSafeInteger(head)) throw new Error('The node gave no block number')
  return { first: Math.max(0, head - lookbackBlocks + 1), last: head, head }
}
