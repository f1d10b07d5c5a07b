import { setTimeout as sleep } from 'node:timers/promises'
import { isDenial, isNodeFault } from '@latchkey/core/rpc/internal'
import { HttpError, upstreamUnavailable } from '../http/error.ts'
import type { RpcCall, RpcOutcome } from './call.ts'
import { hasJustFailed, rankUpstreams, recordSample, type Upstream } from './health.ts'
import { ResponseTooLarge } from './json.ts'
import { type Answer, type Budget, Throttled } from './node.ts'

export interface Attempt {
  upstreams: readonly Upstream[]
  budget: Budget
  /** The outcome of a call whose answer passed the budget. */
  tooLarge: RpcOutcome
  now(): number
}

const neverSent = new Set(['ECONNREFUSED', 'ENOTFOUND', 'EAI_AGAIN', 'UND_ERR_CONNECT_TIMEOUT'])
/** Before each further try of a node that throttles, unless it asks for longer. */
const pausesMs = [250, 1_000]
const longestPauseMs = 2_000

/** A write goes to a second node only when the first cannot have received it. */
export async function write(call: RpcCall, attempt: Attempt): Promise<RpcOutcome> {
  const { upstreams, now } = attempt
  let failure: Error | undefined
  for (const upstream of rankUpstreams(upstreams, now())) {
    const start = now()
    const objection = await upstream.node.verify()
    // Its own allowance, so that large reads beside it cannot hide what became of it.
    const budget = { bytes: 1_000_000 }
    const answer = objection ?? ((await upstream.node.ask([call], budget))[0] as Answer)
    recordSample(upstream, answer instanceof Error ? undefined : now() - start, now())
    if (!(answer instanceof Error)) return answer
    failure = answer
    if (!objection && !neverSent.has((answer.cause as { code?: string })?.code ?? ''))
      throw new HttpError(
        503,
        'OUTCOME_UNKNOWN',
        'The node did not confirm the call, but may have run it. Check before sending it again.',
        { cause: answer },
      )
  }
  throw upstreamUnavailable(failure)
}

interface Read {
  call: RpcCall
  /** The best so far. */
  outcome?: RpcOutcome
  settled?: boolean
  /** The nodes that said they could not answer it, or knew of no such thing. */
  declined: Upstream[]
}

const isNull = (outcome: RpcOutcome | undefined): boolean =>
  outcome !== undefined && 'result' in outcome && outcome.result === null

/** From 3, for what settles a call, down to 0 for a spent quota, which says nothing of the call. */
function worthOf(outcome: RpcOutcome): number {
  // A node that lags, or has dropped old receipts, gives `null` for what another one has.
  if (isNull(outcome)) return 2
  if ('result' in outcome || !isNodeFault(outcome.error)) return 3
  return isDenial(outcome.error) ? 0 : 1
}

/** Asks one node, and gives its failure, if it had one. */
async function askNode(
  upstream: Upstream,
  reads: Read[],
  { budget, tooLarge, now }: Attempt,
): Promise<Error | undefined> {
  const start = now()
  const calls = reads.map(({ call }) => call)
  let failure = await upstream.node.verify()
  const answers = failure ? [] : await upstream.node.ask(calls, budget)
  const outdone = new Set<Upstream>()
  for (const [index, answer] of answers.entries()) {
    const read = reads[index] as Read
    if (answer instanceof ResponseTooLarge)
      Object.assign(read, { outcome: tooLarge, settled: true })
    else if (answer instanceof Error) failure = answer
    else {
      const worth = worthOf(answer)
      if (!read.outcome || worth > worthOf(read.outcome)) read.outcome = answer
      read.settled = worth === 3
      if (!read.settled) read.declined.push(upstream)
      else for (const other of read.declined) outdone.add(other)
    }
  }
  // Anyone can ask for a block that no node has. A node is at fault only if another could answer.
  for (const other of outdone) recordSample(other, undefined, now())
  if (failure) recordSample(upstream, undefined, now())
  else if (reads.every(({ settled }) => settled)) recordSample(upstream, now() - start, now())
  return failure
}

/** Takes each read from node to node until one answers it. Nodes that throttle get two more tries. */
export async function read(calls: readonly RpcCall[], attempt: Attempt): Promise<RpcOutcome[]> {
  const reads = calls.map((call): Read => ({ call, declined: [] }))
  let open = reads
  let upstreams = rankUpstreams(attempt.upstreams, attempt.now())
  let failure: Error | undefined
  for (let round = 0; ; round++) {
    const throttling: Upstream[] = []
    let waitMs = pausesMs[round] ?? 0
    for (const upstream of upstreams) {
      // A pending transaction is polled for, and a second opinion is not worth a dead node's timeout.
      if (hasJustFailed(upstream, attempt.now()) && open.every(({ outcome }) => isNull(outcome)))
        continue
      const failed = await askNode(upstream, open, attempt)
      open = open.filter(({ settled }) => !settled)
      if (!open.length) break
      failure = failed ?? failure
      if (failed instanceof Throttled && failed.waitMs <= longestPauseMs) {
        throttling.push(upstream)
        waitMs = Math.max(waitMs, failed.waitMs)
      }
    }
    if (
      open.every(({ outcome }) => isNull(outcome)) ||
      !throttling.length ||
      round === pausesMs.length
    )
      break
    upstreams = throttling
    await sleep(waitMs)
  }
  // A node's own error tells more than a 503.
  return reads.map(({ outcome }) => {
    if (!outcome) throw upstreamUnavailable(failure)
    return outcome
  })
}
