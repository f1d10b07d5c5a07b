import { bytesToHex } from '@noble/hashes/utils.js'
import type { Checkpoint } from '../../contracts/ledger.ts'
import { decode, encode, keccakText, toQuantity } from './abi.ts'
import { ifRefused, type Node, overlap } from './node.ts'

interface Log {
  data: string
  transactionHash: string
}

/** ERC-4337's EntryPoints 0.6, 0.7 and 0.8. Any other contract could make the event up. */
const entryPoints = [
  '0x5ff137d4b0fdcd49dca30c7cf57e578a026d2789',
  '0x0000000071727de22e5e9d8baf0edac6f37da032',
  '0x4337084d9e255ff0702461cf8895ce9e3b5ff108',
]
const event = 'UserOperationEvent(bytes32,address,address,uint256,bool,uint256,uint256)'
/** Blocks in one look, to begin with. */
const widestRange = 2_000

const toWord = (value: string): string => encode([BigInt(value)])

/** The call data of one operation in a `handleOps` transaction, as hex digits. */
function readCallData(input: string, sender: string, nonce: bigint): string | undefined {
  try {
    const list = decode(input.slice(10)).tuple(0)
    for (let at = 0; at < list.word(0); at++) {
      // In every version an operation begins with its sender, nonce, init code and call data.
      const operation = list.skip(1).tuple(at)
      if (operation.address(0) === sender && operation.word(1) === nonce)
        return bytesToHex(operation.bytes(3))
    }
  } catch {
    // The bundler went through a contract of its own.
  }
  return undefined
}

/** Each kind of account wraps a call in its own way, but all of them carry its parts unchanged. */
export function carries(callData: string, wanted: Checkpoint): boolean {
  const { to = '', value = '0', start = '', length, data, selectors } = wanted
  const hasData = (): boolean =>
    selectors?.split(',').some((one) => callData.includes(one.slice(2))) ??
    (!start ||
      [...callData].some(
        (_, at) =>
          callData.startsWith(start, at) &&
          keccakText(`0x${callData.slice(at, at + Number(length) - 2)}`) === data,
      ))
  return (
    !!to &&
    callData.includes(to.slice(2).toLowerCase()) &&
    callData.includes(toWord(value)) &&
    hasData()
  )
}

/** Looks for what was sought among a smart account's operations that succeeded, up to `latest`. */
export async function findOperation(
  node: Node,
  mark: Checkpoint,
  latest: bigint,
): Promise<{ hash?: string | undefined; progress: Checkpoint }> {
  const { from = '', logsFrom } = mark
  if (!logsFrom || BigInt(logsFrom) > latest) return { progress: {} }
  if ((await node.ask('eth_getCode', from, toQuantity(latest))) === '0x')
    return { progress: { logsFrom: `${latest + 1n}` } }
  const range = Number(mark.range ?? widestRange)
  const end = BigInt(logsFrom) + BigInt(range - 1)
  const toBlock = end < latest ? end : latest
  const logs = await node
    .ask<Log[]>('eth_getLogs', {
      address: entryPoints,
      topics: [`0x${keccakText(event)}`, null, `0x${toWord(from)}`],
      fromBlock: toQuantity(BigInt(logsFrom)),
      toBlock: toQuantity(toBlock),
    })
    .catch(ifRefused)
  if (!logs) return { progress: { range: `${Math.max(10, Math.floor(range / 4))}` } }

  const passed = mark.passed?.split(',') ?? []
  for (const { data, transactionHash: hash } of logs) {
    const [nonce, succeeded] = [decode(data).word(0), decode(data).word(1)]
    if (!succeeded || passed.includes(hash)) continue
    const bundle = await node.ask<{ input: string } | null>('eth_getTransactionByHash', hash)
    if (!bundle) return { progress: {} }
    const callData = readCallData(bundle.input.toLowerCase(), from, nonce)
    // Noted, since it may turn out to be an earlier request's.
    if (callData && carries(callData, mark))
      return { hash, progress: { passed: `${[...passed, hash]}` } }
  }
  const next = toBlock < latest - overlap ? toBlock + 1n : latest - overlap
  return { progress: next > BigInt(logsFrom) ? { logsFrom: `${next}` } : {} }
}
