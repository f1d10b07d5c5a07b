// What a node's error means, for browsers and servers alike. Each test takes whatever was thrown: a
// JSON-RPC error, a bare string, or either inside the wrappers of a wallet or a library.

export type ErrorLayer = Readonly<Record<string, unknown>>

const longestText = 2_000

/** An error and those nested in it, outermost first. */
export function layersOf(error: unknown, depth = 0): ErrorLayer[] {
  if (typeof error === 'string') return [{ message: error }]
  if (!error || typeof error !== 'object' || depth > 8) return []
  const { cause, data, error: inner, originalError, info } = error as ErrorLayer
  const nested = [cause, data, inner, originalError, info].filter(
    (item) => typeof item === 'object',
  )
  return [error as ErrorLayer, ...nested.flatMap((item) => layersOf(item, depth + 1))]
}

/** What the node or the wallet said. viem's own message calls any internal error a revert. */
export function wordsOf({ message, shortMessage, details, reason }: ErrorLayer): string {
  const words = shortMessage ? (details ?? reason) : message
  return typeof words === 'string' ? words.slice(0, longestText) : ''
}

function says(error: unknown, codes: readonly number[], text: RegExp): boolean {
  return layersOf(error).some(
    (layer) => codes.includes(layer.code as number) || text.test(wordsOf(layer)),
  )
}

const evmFault =
  /revert|out ?of ?gas|invalid ?(fe ?)?(opcode|jump)|vm (execution )?(error|exception)|execution aborted|stack ?(underflow|overflow|limit)|write protection|return data out of bounds|gas uint64 overflow/i

/** Some nodes wrap a revert in an internal error. Bytes as long as a hash name a transaction. */
const isRevertData = (data: unknown): boolean =>
  typeof data === 'string' && (/^0x/.test(data) ? data.length !== 66 : /revert/i.test(data))

/** The node ran the call and the code failed. A contract words its own revert, so test this first. */
export function isRevert(error: unknown): boolean {
  return (
    says(error, [3], evmFault) || layersOf(error).some(({ data, raw }) => isRevertData(raw ?? data))
  )
}

export function isThrottling(error: unknown): boolean {
  return says(error, [429], /rate.?limit|too many requests/i) && !isRevert(error)
}

/** The node does not accept the key, or its quota is spent. */
export function isDenial(error: unknown): boolean {
  const text =
    /api.?key|project.?id|unauthori[sz]ed|authenticat|forbidden|capacity|quota|credits|(daily|monthly|rps|usage) (\w+ )?limit/i
  return says(error, [401, 402, 403], text) && !isRevert(error)
}

/** The node lacks the block or its state: it is behind the chain, or has pruned it. */
export function isMissingState(error: unknown): boolean {
  const text =
    /header (for hash )?not found|missing trie node|unknown block|\bblock not (found|available)|state.{0,80}(not available|unavailable|pruned)|node is (behind|unhealthy)|minimum context slot|slot \d+ was skipped|cleaned up|history is not available/i
  return says(error, [], text) && !isRevert(error)
}

/** Another node may well answer the same call. Any other error is the chain's own verdict. */
export function isNodeFault(error: unknown): boolean {
  // -32016 is Solana's "minimum context slot", and a rate limit on Base.
  const codes = [-32005, -32016, -32601, -32603]
  const isJunk = !layersOf(error).some(({ code }) => typeof code === 'number')
  const faults = [isThrottling, isDenial, isMissingState]
  return (
    (isJunk || says(error, codes, /timed? ?out/i) || faults.some((is) => is(error))) &&
    !isRevert(error)
  )
}
