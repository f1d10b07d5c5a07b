import {
  identityOf,
  isDenial,
  isRevert,
  isThrottling,
  isWellFormed,
} from '@latchkey/core/rpc/internal'
import type { RpcCall, RpcFailure, RpcOutcome } from './call.ts'
import { parseExactJson, readBounded } from './json.ts'
import type { RpcPoolOptions } from './pool.ts'

/** An `Error` where the node gave nothing that can be believed. */
export type Answer = RpcOutcome | Error

/** What the answers to one `send` may still take up. */
export interface Budget {
  bytes: number
}

export interface RpcNode {
  /** Why the node may not be asked: it serves another chain, or did not say which. */
  verify(): Promise<Error | undefined>
  /** One answer for each call, in order, in batches of the size that the node takes. */
  ask(calls: readonly RpcCall[], budget: Budget): Promise<Answer[]>
}

export class Throttled extends Error {
  override readonly name: string = 'Throttled'
  /** How long the node asked to be left alone; 0 if it did not say. */
  readonly waitMs: number

  constructor(waitMs = 0) {
    super('The node is throttling')
    this.waitMs = waitMs
  }
}

export class WrongChain extends Error {
  override readonly name: string = 'WrongChain'
}

const rememberMs = 600_000
const recheckWrongChainMs = 60_000
/** These carry the node's own error about the call or the batch. dRPC refuses a batch with 500. */
const statusesWithErrors = [400, 413, 500]

interface Reply {
  id?: unknown
  result?: unknown
  error?: RpcFailure
}

function toAnswer(call: RpcCall, reply: unknown): Answer {
  const { error, result } = (reply ?? {}) as Reply
  // Some providers throttle inside a 200. That is the node's failure, not the call's.
  if (error && isThrottling(error)) return new Throttled()
  if (typeof error?.message === 'string') return { error }
  if (!error && isWellFormed(call, result)) return { result }
  return new Error(`The node gave junk for ${call.method}`)
}

const namesBatch = (reply: Reply | null): boolean =>
  /\bbatch/i.test(`${reply?.error?.message}`) && !isRevert(reply?.error)

/** The node takes only smaller batches, or none. Unless it says so, the calls may be the reason. */
type Split = 'batch too long' | 'batch failed'

function readBatch(calls: readonly RpcCall[], reply: unknown, status: number): Answer[] | Split {
  const items = [reply].flat() as (Reply | null)[]
  if (items.length && items.every(namesBatch)) return 'batch too long'
  if (items.length === calls.length && status !== 500) {
    const byId = new Map(items.map((item) => [item?.id, item]))
    return calls.map((call, id) => toAnswer(call, byId.get(id)))
  }
  const error = items[0]?.error
  if (!error || !(isThrottling(error) || isDenial(error))) return 'batch failed'
  return calls.map((call) => toAnswer(call, { error }))
}

export function createNode(url: string, options: RpcPoolOptions): RpcNode {
  const { chainId = '', timeoutMs = 10_000, now = Date.now, log } = options
  const identity = identityOf(chainId)
  let checked: { objection: Promise<Error | undefined>; until: number } | undefined
  let limit = { size: Infinity, until: 0 }

  async function post(calls: readonly RpcCall[], budget: Budget): Promise<Answer[] | Split> {
    const requests = calls.map(({ method, params }, id) => ({ jsonrpc: '2.0', id, method, params }))
    const only = calls.length === 1 ? calls[0] : undefined
    const response = await (options.fetch ?? fetch)(url, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify(only ? requests[0] : requests),
      redirect: 'error',
      signal: AbortSignal.timeout(timeoutMs),
    })
    const { ok, status, headers } = response
    const body = await readBounded(response.body, budget.bytes)
    if (status === 429) throw new Throttled(Number(headers.get('retry-after')) * 1000 || 0)
    if (!ok && (!statusesWithErrors.includes(status) || (only && status === 500)))
      throw new Error(`The node answered ${status}`)
    let reply: unknown
    try {
      reply = parseExactJson(body.toString())
    } catch {
      if (ok || only) throw new Error(`The node answered ${status}, but not in JSON`)
    }
    const answers = only ? [toAnswer(only, reply)] : readBatch(calls, reply, status)
    if (Array.isArray(answers)) budget.bytes -= body.length
    return answers
  }

  async function ask(calls: readonly RpcCall[], budget: Budget): Promise<Answer[]> {
    const answers: Answer[] = []
    const deadline = performance.now() + 3 * timeoutMs
    let size = now() < limit.until ? limit.size : Infinity
    let isCapped = false
    try {
      while (answers.length < calls.length) {
        if (performance.now() > deadline) throw new Error('The node is too slow')
        const batch = calls.slice(answers.length, answers.length + size)
        const answered = await post(batch, budget)
        if (typeof answered === 'string') size = Math.ceil(batch.length / 2)
        else {
          answers.push(...answered)
          if (isCapped && answered.some((answer) => 'result' in answer))
            limit = { size, until: now() + rememberMs }
        }
        isCapped = answered === 'batch too long'
      }
      return answers
    } catch (error) {
      // What comes back at the address of a node that was down may be another one.
      if (error instanceof TypeError) checked = undefined
      return calls.map((_call, index) => answers[index] ?? (error as Error))
    }
  }

  async function findObjection(): Promise<Error | undefined> {
    if (!identity) return undefined
    const [answer] = (await ask([identity.call], { bytes: 100_000 })) as [Answer]
    if (answer instanceof Error) return answer
    if ('error' in answer)
      return new Error(`The node refused ${identity.call.method}: ${answer.error.message}`)
    const served = identity.read(answer.result)
    if (!served) return new Error(`The node gave junk for ${identity.call.method}`)
    if (served === chainId) return undefined
    log?.error('a node serves another chain, and is not used', { url, chainId, served })
    return new WrongChain(`The node serves ${served}, not ${chainId}`)
  }

  function verify(): Promise<Error | undefined> {
    if (checked && now() < checked.until) return checked.objection
    const check = { objection: findObjection(), until: now() + rememberMs }
    checked = check
    return check.objection.then((objection) => {
      if (objection) check.until = objection instanceof WrongChain ? now() + recheckWrongChainMs : 0
      return objection
    })
  }

  return { verify, ask }
}
