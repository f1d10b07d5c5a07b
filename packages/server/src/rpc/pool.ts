import type { Logger } from '../log.ts'
import { type RpcCall, RpcError, type RpcOutcome } from './call.ts'
import * as failover from './failover.ts'
import type { Upstream } from './health.ts'
import { isRead } from './methods.ts'
import { createNode } from './node.ts'

export interface RpcPool {
  /** EIP-1193's shape, so viem's `custom(pool)` takes it. Throws `RpcError`, or a 503. */
  request<Result = unknown>(call: RpcCall): Promise<Result>
  /** One outcome for each call, in order. Throws a 503 when no node answers. */
  send(calls: readonly RpcCall[]): Promise<RpcOutcome[]>
}

export interface RpcPoolOptions {
  urls: readonly string[]
  /** CAIP-2. A node is asked nothing else until it has said that it serves this chain. */
  chainId?: string | undefined
  /** Told of a node that serves another chain. */
  log?: Logger | undefined
  /** Told of each `send`, to count its cost. */
  onSend?(calls: readonly RpcCall[]): void
  /** For each HTTP request; 10 s by default. */
  timeoutMs?: number | undefined
  /** For one `send`, however many calls it holds; 10 MB by default. */
  maxResponseBytes?: number | undefined
  fetch?: typeof fetch | undefined
  now?: (() => number) | undefined
}

const upstreamBatchSize = 100
export const defaultMaxResponseBytes = 10_000_000

export function tooLargeOutcome(maxBytes: number): RpcOutcome {
  return { error: { code: -32005, message: `The answer is over ${maxBytes} bytes.` } }
}

/** Several nodes of one chain, tried in order of health. Identical reads in flight share a call. */
export function createRpcPool(options: RpcPoolOptions): RpcPool {
  const { maxResponseBytes = defaultMaxResponseBytes, now = Date.now } = options
  const upstreams = options.urls.map(
    (url): Upstream => ({ node: createNode(url, options), samples: [], sampledAt: 0 }),
  )
  const inFlight = new Map<string, { outcome: Promise<RpcOutcome>; budget: object }>()
  const tooLarge = tooLargeOutcome(maxResponseBytes)

  function send(calls: readonly RpcCall[]): Promise<RpcOutcome[]> {
    options.onSend?.(calls)
    const budget = { bytes: maxResponseBytes }
    const attempt = { upstreams, budget, tooLarge, now }
    let queue: Promise<unknown> = Promise.resolve()
    let batch: { calls: RpcCall[]; outcomes: Promise<RpcOutcome[]> } | undefined
    const enqueue = <Value>(step: () => Promise<Value>): Promise<Value> => {
      const done = queue.then(step)
      queue = done
      return done
    }
    const read = (call: RpcCall): Promise<RpcOutcome> => {
      if (!batch || batch.calls.length === upstreamBatchSize) {
        const group: RpcCall[] = []
        const outcomes = enqueue(() => {
          if (batch?.calls === group) batch = undefined
          return failover.read(group, attempt)
        })
        batch = { calls: group, outcomes }
      }
      const index = batch.calls.push(call) - 1
      return batch.outcomes.then((outcomes) => outcomes[index] as RpcOutcome)
    }
    const pending = calls.map(async (call): Promise<RpcOutcome> => {
      if (!isRead(call.method)) {
        batch = undefined
        // A read that began before a write must not answer one that comes after it.
        inFlight.clear()
        return enqueue(() => failover.write(call, attempt)).finally(() => inFlight.clear())
      }
      const key = JSON.stringify([call.method, call.params])
      const shared = inFlight.get(key)
      if (shared) {
        const outcome = await shared.outcome
        // It was another caller's allowance that ran out.
        return outcome === tooLarge && shared.budget !== budget ? read(call) : outcome
      }
      const own = { outcome: read(call), budget }
      inFlight.set(key, own)
      return own.outcome.finally(() => inFlight.get(key) === own && inFlight.delete(key))
    })
    return Promise.all(pending).catch(async (error) => {
      if (calls.length === 1 || calls.every((call) => isRead(call.method))) throw error
      // A write may have gone through, so the batch as a whole must not look safe to repeat.
      return (await Promise.allSettled(pending)).map((settled) =>
        settled.status === 'fulfilled'
          ? settled.value
          : { error: { code: -32603, message: settled.reason.message } },
      )
    })
  }

  return {
    send,
    async request<Result>(call: RpcCall): Promise<Result> {
      const [outcome] = (await send([call])) as [RpcOutcome]
      if ('error' in outcome) throw new RpcError(outcome.error)
      return outcome.result as Result
    },
  }
}
