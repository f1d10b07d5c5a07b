import { LatchkeyError } from '../../base/error.ts'
import { abortError, bounded } from '../../base/wait.ts'
import type { RpcRequest } from '../../contracts/providers.ts'

const timeout = 10_000
const restTime = 60_000
/** Answers that say "not here, not now", where another node may do better. */
const nodeTrouble = new Set([-32005, -32601, 429])
const broadcasts = /^(sendTransaction|eth_sendRawTransaction)$/

/** Solana sends lamports as JSON numbers, which lose digits past 2^53. */
function parseExactly(text: string): {
  result?: unknown
  error?: { code: number; message: string }
} {
  const marked = text.replace(/"(?:[^"\\]+|\\.)*"|-?\d[\d.eE+-]*/g, (token) =>
    /^-?\d{16,}$/.test(token) && !Number.isSafeInteger(Number(token)) ? `{"$n":"${token}"}` : token,
  )
  return JSON.parse(marked, (_, value) =>
    typeof value?.$n === 'string' ? BigInt(value.$n) : value,
  )
}

function stringifyExactly(value: unknown): string {
  return JSON.stringify(value, (_, item) =>
    typeof item === 'bigint' ? { $n: `${item}` } : item,
  ).replace(/\{"\$n":"(-?\d+)"\}/g, '$1')
}

/** Tries each node in turn. A node's own verdict, such as a revert, is final. */
export async function callNodes(
  urls: readonly string[],
  { method, params = [] }: RpcRequest,
  signal: AbortSignal | undefined,
  failedAt: Map<string, number>,
): Promise<unknown> {
  const body = stringifyExactly({ jsonrpc: '2.0', id: 1, method, params })
  let cause: unknown
  // Otherwise one node that hangs would cost every call its whole timeout.
  const resting = (url: string): number => +(Date.now() - (failedAt.get(url) ?? 0) < restTime)
  for (const url of [...urls].sort((a, b) => resting(a) - resting(b))) {
    const attempt = new AbortController()
    try {
      const headers = { 'content-type': 'application/json' }
      const answer = fetch(url, { method: 'POST', headers, body, signal: attempt.signal }).then(
        (response) => {
          if (!response.ok) throw new Error(`HTTP status code: ${response.status}`)
          return response.text()
        },
      )
      const { result, error } = parseExactly(await bounded(answer, { signal, timeout }))
      // An earlier node may have passed a transaction on, so a later one's refusal settles nothing.
      const inDoubt = cause !== undefined && broadcasts.test(method)
      if (error && !nodeTrouble.has(error.code) && !inDoubt)
        throw new LatchkeyError('RPC_ERROR', String(error.message), { cause: error })
      if (result !== undefined) return result
      cause = error
    } catch (error) {
      if (signal?.aborted) throw abortError(signal)
      if ((error as LatchkeyError).code === 'RPC_ERROR') throw error
      failedAt.set(url, Date.now())
      cause = error
    } finally {
      attempt.abort()
    }
  }
  const message = urls.length
    ? `No node answered ${method}`
    : 'This network has no RPC URL. Add one to `rpcUrls`.'
  throw new LatchkeyError('RPC_UNAVAILABLE', message, { cause })
}

/** The app's own transport has its own timeouts and fallback; only the errors need mapping. */
export function callTransport(
  answer: Promise<unknown>,
  signal: AbortSignal | undefined,
): Promise<unknown> {
  return bounded(answer, { signal }).catch((cause) => {
    if (cause instanceof LatchkeyError) throw cause
    const answered = typeof cause?.code === 'number' && !nodeTrouble.has(cause.code)
    const message = String(cause?.details ?? cause?.message)
    throw new LatchkeyError(answered ? 'RPC_ERROR' : 'RPC_UNAVAILABLE', message, { cause })
  })
}
