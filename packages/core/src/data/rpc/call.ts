import { isInteger, parse, stringify } from 'lossless-json'
import { LatchkeyError } from '../../base/error.ts'
import { isNodeFault, isRevert, layersOf, wordsOf } from '../../base/node-faults.ts'
import type { RpcRequest } from '../../contracts/providers.ts'
import { type Failover, failOver } from './failover.ts'
import { identityOf } from './identity.ts'
import { isWellFormed } from './well-formed.ts'

export interface Nodes
  extends Pick<Failover<unknown>, 'urls' | 'networkId' | 'memory' | 'signal' | 'timeout'> {
  /** The app's own way to a node, in place of `urls`. It has its own timeouts and fallback. */
  transport?: ((request: RpcRequest) => Promise<unknown>) | undefined
  /** A stricter test of the result than that the method could give it. */
  accepts?: ((result: unknown) => boolean) | undefined
}

interface Reply {
  result?: unknown
  error?: unknown
}

/** Solana sends lamports as JSON numbers, which lose digits past 2^53. */
const readNumber = (text: string): number | bigint =>
  isInteger(text) && !Number.isSafeInteger(Number(text)) ? BigInt(text) : Number(text)

async function post(url: string, request: RpcRequest, signal: AbortSignal): Promise<Reply> {
  const { method, params = [] } = request
  const response = await fetch(url, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: stringify({ jsonrpc: '2.0', id: 1, method, params }),
    signal,
  })
  const reply = response.text().then((text) => (parse(text, null, readNumber) ?? {}) as Reply)
  if (response.ok) return reply
  // Some providers send a revert with an error status.
  const { error } = await reply.catch((): Reply => ({}))
  if (isRevert(error)) return { error }
  throw new Error(`HTTP status code: ${response.status}`)
}

function believe(request: RpcRequest, { result, error }: Reply): unknown {
  if (error instanceof LatchkeyError) throw error
  if (error) {
    const message = layersOf(error).map(wordsOf).find(Boolean) ?? 'The node gave no reason'
    const code = isNodeFault(error) ? 'RPC_UNAVAILABLE' : 'RPC_ERROR'
    throw new LatchkeyError(code, message, { cause: error })
  }
  if (isWellFormed(request, result)) return result
  throw new Error(`The node gave junk for ${request.method}`)
}

/** JSON-RPC over the first node that can be believed. The chain's verdict, such as a revert, is final. */
export function callNodes(
  { transport, accepts, ...nodes }: Nodes,
  request: RpcRequest,
): Promise<unknown> {
  async function ask(url: string, call: RpcRequest, signal: AbortSignal): Promise<unknown> {
    const reply = transport?.(call).then(
      (result) => ({ result }),
      (error) => ({ error }),
    )
    return believe(call, await (reply ?? post(url, call, signal)))
  }
  const identity = identityOf(nodes.networkId)
  return failOver({
    ...nodes,
    ...(transport && { urls: ['transport'], timeout: 0 }),
    identify:
      identity &&
      (async (url, signal) => {
        const served = identity.read(await ask(url, identity.call, signal))
        if (!served) throw new Error('The node did not say which chain it serves')
        return served
      }),
    async ask(url, signal) {
      const result = await ask(url, request, signal)
      if (accepts?.(result) === false) throw new Error(`The node gave junk for ${request.method}`)
      return result
    },
    broadcasts: /^(sendTransaction|eth_sendRawTransaction)$/.test(request.method),
    unanswered:
      transport || nodes.urls.length
        ? `No node answered ${request.method}`
        : 'This network has no RPC URL. Add one to `rpcUrls`.',
  })
}
