import { isContractFault, RpcError, type RpcOutcome, type RpcPool } from '@latchkey/server'
import {
  decodeAbiParameters,
  decodeFunctionResult,
  encodeFunctionData,
  type Hex,
  hexToString,
  multicall3Abi,
  parseAbi,
} from 'viem'

const tokenAbi = parseAbi([
  'function name() view returns (string)',
  'function symbol() view returns (string)',
  'function decimals() view returns (uint8)',
  'function balanceOf(address owner) view returns (uint256)',
  'function balanceOf(address owner, uint256 id) view returns (uint256)',
  'function ownerOf(uint256 id) view returns (address)',
  'function tokenURI(uint256 id) view returns (string)',
  'function uri(uint256 id) view returns (string)',
])

export interface ContractCall {
  to: Hex
  data: Hex
}

export function tokenCall(
  address: string,
  functionName: (typeof tokenAbi)[number]['name'],
  ...args: unknown[]
): ContractCall {
  return {
    to: address as Hex,
    data: encodeFunctionData({ abi: tokenAbi, functionName, args: args as never }),
  }
}

export function unwrap<Result>(outcome: RpcOutcome | undefined): Result {
  if (outcome && 'result' in outcome && outcome.result !== null) return outcome.result as Result
  throw outcome && 'error' in outcome
    ? new RpcError(outcome.error)
    : new Error('The node has no answer')
}

/** One `eth_call` each, so that a hostile contract cannot starve the rest of gas. A revert gives `undefined`. */
export async function callEach(
  rpc: RpcPool,
  calls: readonly ContractCall[],
): Promise<(Hex | undefined)[]> {
  const outcomes = await rpc.send(
    calls.map((call) => ({ method: 'eth_call', params: [call, 'latest'] })),
  )
  return outcomes.map((outcome) =>
    'error' in outcome && isContractFault(outcome.error) ? undefined : unwrap<Hex>(outcome),
  )
}

/** Multicall3's usual address, and the one on ZKsync, which derives addresses in its own way. */
const multicall3: readonly Hex[] = [
  '0xca11bde05977b3631167028862be2a173976ca11',
  '0xf9cda624fbc7e059355ce98a31693d299facd963',
]
const multicallSize = 250
const foundMulticall = new WeakMap<RpcPool, Hex>()

/** For contracts that the operator listed. Falls back to `callEach` where Multicall3 is missing. */
export async function multicall(
  rpc: RpcPool,
  calls: readonly ContractCall[],
): Promise<(Hex | undefined)[]> {
  const common = { abi: multicall3Abi, functionName: 'aggregate3' } as const
  const chunks = Array.from({ length: Math.ceil(calls.length / multicallSize) }, (_, index) =>
    calls.slice(index * multicallSize, (index + 1) * multicallSize),
  )
  const results = chunks.map(async (chunk) => {
    const list = chunk.map(({ to, data }) => ({ target: to, allowFailure: true, callData: data }))
    const request = encodeFunctionData({ ...common, args: [list] })
    const known = foundMulticall.get(rpc)
    for (const to of known ? [known] : multicall3) {
      const [data] = await callEach(rpc, [{ to, data: request }])
      if (!data) break
      if (data === '0x') continue
      foundMulticall.set(rpc, to)
      return decodeFunctionResult({ ...common, data }).map((item) =>
        item.success ? item.returnData : undefined,
      )
    }
    return callEach(rpc, chunk)
  })
  return (await Promise.all(results)).flat()
}

export function toUint(data: Hex | undefined): bigint | undefined {
  return data && data.length >= 66 ? BigInt(data.slice(0, 66)) : undefined
}

export function toText(data: Hex | undefined): string | undefined {
  if (!data) return undefined
  // Early tokens, such as MKR, give a bytes32.
  if (data.length === 66) return hexToString(data).replaceAll('\0', '')
  try {
    return decodeAbiParameters([{ type: 'string' }], data)[0]
  } catch {
    return undefined
  }
}
