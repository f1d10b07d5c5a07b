import { LatchkeyError } from '../../base/error.ts'
import { layersOf } from '../../base/node-faults.ts'
import { abortError, bounded } from '../../base/wait.ts'

/** What has been learnt of each node. Keep one for as long as the same nodes are asked. */
export type NodeMemory = Map<string, { failedAt?: number; served?: Promise<string> | undefined }>

export interface Failover<T> {
  /** Best first. */
  urls: readonly string[]
  /** CAIP-2. */
  networkId: string
  memory: NodeMemory
  /** The CAIP-2 id of the chain that the node serves. It is asked before anything else. */
  identify: ((url: string, signal: AbortSignal) => Promise<string>) | undefined
  /** Throws `RPC_ERROR` for the chain's own verdict. Any other failure moves on to the next node. */
  ask(url: string, signal: AbortSignal): Promise<T>
  /** Whether this sends a transaction. */
  broadcasts?: boolean | undefined
  /** The message for when no node answers. */
  unanswered: string
  signal?: AbortSignal | undefined
  /** For each request, in ms. Zero waits for as long as it takes. */
  timeout?: number | undefined
}

const restTime = 60_000

async function within<T>(
  limits: { signal?: AbortSignal | undefined; timeout: number },
  work: (signal: AbortSignal) => Promise<T>,
): Promise<T> {
  const attempt = new AbortController()
  try {
    return await bounded(work(attempt.signal), limits)
  } finally {
    attempt.abort()
  }
}

/**
 * Asks each node in turn until one on the right chain answers. When none does, the error's `unsent`
 * says that no node was given the request.
 */
export async function failOver<T>(params: Failover<T>): Promise<T> {
  const { urls, networkId, memory, identify, signal, timeout = 10_000 } = params
  const nodes = urls.map((url) => {
    const known = memory.get(`${networkId} ${url}`) ?? {}
    memory.set(`${networkId} ${url}`, known)
    // Otherwise one node that hangs would cost every call its whole timeout.
    return { url, known, resting: Number(Date.now() - (known.failedAt ?? 0) < restTime) }
  })
  let cause: unknown
  let asked = 0
  let strangers = 0
  for (const { url, known } of nodes.sort((a, b) => a.resting - b.resting)) {
    let served: string | undefined
    try {
      // Shared by every caller, so it follows no caller's signal.
      known.served ??= identify && within({ timeout }, (own) => identify(url, own))
      served = known.served ? await bounded(known.served, { signal }) : networkId
      if (served !== networkId) {
        strangers++
        throw new LatchkeyError('INVALID_CONFIG', `The node is on ${served}, not ${networkId}`)
      }
      asked++
      return await within({ signal, timeout }, (own) => params.ask(url, own))
    } catch (error) {
      if (signal?.aborted) throw abortError(signal)
      // An earlier node may have passed a transaction on, so a later one's refusal settles nothing.
      const inDoubt = params.broadcasts && asked > 1
      if (served && (error as LatchkeyError).code === 'RPC_ERROR' && !inDoubt) throw error
      // What comes back at the address of a node that was down may be another one.
      if (served !== networkId || error instanceof TypeError) known.served = undefined
      // One method that it does not serve says nothing of the others.
      if (!layersOf(error).some(({ code }) => code === -32601)) known.failedAt = Date.now()
      cause = error
    }
  }
  const error =
    strangers && strangers === urls.length
      ? (cause as LatchkeyError)
      : new LatchkeyError('RPC_UNAVAILABLE', params.unanswered, { cause })
  throw params.broadcasts && !asked ? Object.assign(error, { unsent: true }) : error
}
