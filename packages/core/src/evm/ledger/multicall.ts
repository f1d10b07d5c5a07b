import { bytesToHex, hexToBytes } from '@noble/hashes/utils.js'
import type { Network } from '../../contracts/network.ts'
import { decode, encodeCall } from './abi.ts'
import { ifRefused, type Node } from './node.ts'

interface Waiting {
  call: Parameters<Node['call']>
  settle(answer: string | Promise<string>): void
}

const multicall3 = '0xcA11bde05977b3631167028862bE2a173976CA11'
/** ZKsync and its test network derive addresses in their own way. */
const onZksync = '0xF9cda624FBC7e059355ce98a31693d299FACd963'
/** Keeps a request under the 100 kB that some nodes allow. */
const callsInOne = 200
/** Public nodes refuse a burst. */
const singlesAtOnce = 12

/** One answer for each call that succeeded. None where the contract is missing. */
async function aggregate(
  node: Node,
  contract: string,
  batch: readonly Waiting[],
): Promise<(string | undefined)[]> {
  const calls = batch.map(({ call: [to, ...call] }) => ({
    tuple: [BigInt(to), 1n, hexToBytes(encodeCall(...call).slice(2))],
  }))
  const signature = 'aggregate3((address,bool,bytes)[])'
  const data = (await node.call(contract, signature, calls).catch(ifRefused)) ?? ''
  try {
    const results = decode(data).tuple(0).skip(1)
    return batch.map((_, at) => {
      const result = results.tuple(at)
      return result.word(0) ? `0x${bytesToHex(result.bytes(1))}` : undefined
    })
  } catch {
    return []
  }
}

/** A node whose calls of one tick go out as one. */
export function batching(node: Node, { id }: Network): Node {
  const contract = [324, 300].includes(Number(id)) ? onZksync : multicall3
  const waiting: Waiting[] = []

  async function send(batch: readonly Waiting[]): Promise<void> {
    const answers = await aggregate(node, contract, batch)
    // One that failed is asked alone, since another token may have used up all the gas.
    const left = batch.filter(({ settle }, at) => {
      const answer = answers[at]
      if (answer) settle(answer)
      return !answer
    })
    while (left.length)
      await Promise.all(
        left.splice(0, singlesAtOnce).map(({ call, settle }) => {
          const answer = node.call(...call)
          settle(answer)
          return answer.catch(ifRefused)
        }),
      )
  }

  async function flush(): Promise<void> {
    const all = waiting.splice(0)
    try {
      for (let at = 0; at < all.length; at += callsInOne) await send(all.slice(at, at + callsInOne))
    } catch (error) {
      const failure = Promise.reject<string>(error)
      failure.catch(() => {})
      for (const { settle } of all) settle(failure)
    }
  }

  return {
    ask: node.ask,
    call: (...call) =>
      new Promise((settle) => {
        if (waiting.push({ call, settle }) === 1) queueMicrotask(flush)
      }),
  }
}
