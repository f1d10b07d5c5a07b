import { readNumber } from './erc20.ts'
import { ifRefused, type Node } from './node.ts'

export type GasPrice = { gasPrice: bigint } | { maxFeePerGas: bigint; maxPriorityFeePerGas: bigint }

const opStackOracle = '0x420000000000000000000000000000000000000F'
const scrollOracle = '0x5300000000000000000000000000000000000002'
/** A signed token transfer, which no compression would shrink. */
const sample = /* @__PURE__ */ Uint8Array.from({ length: 200 }, (_, at) => at + 1)

export async function readGasPrice(node: Node): Promise<GasPrice> {
  const [block, current] = await Promise.all([
    node.ask<{ baseFeePerGas?: string }>('eth_getBlockByNumber', 'latest', false),
    node.ask('eth_gasPrice').then(BigInt),
  ])
  const base = BigInt(block.baseFeePerGas ?? 0)
  if (!base) return { gasPrice: current }
  const tip = await node
    .ask('eth_maxPriorityFeePerGas')
    .then(BigInt, () => (current > base ? current - base : 0n))
  // Twice the base fee outlasts five full blocks.
  return { maxFeePerGas: base * 2n + tip, maxPriorityFeePerGas: tip }
}

/** What a rollup charges for posting data, on top of gas. Other chains have no such contract. */
export async function readDataFee(node: Node): Promise<bigint> {
  const fees = await Promise.all(
    [opStackOracle, scrollOracle].map((oracle) =>
      readNumber(node, oracle, 'getL1Fee(bytes)', sample),
    ),
  )
  return (fees[0] ?? fees[1] ?? 0n) * 2n
}

/** Covers checking a signature, or two pools' arithmetic. Unlike new state, no fork has repriced those much. */
const workGas = 300_000n

/** Asks the chain what it charges today for new storage slots, and for a proxy's code. */
async function readStateGas(node: Node, count: number, withCode: boolean): Promise<bigint> {
  const slots = Array.from({ length: count }, (_, slot) => `6001600${slot}55`)
  const data = `0x${slots.join('')}${withCode ? '60c86000f3' : ''}`
  const gas = await node.ask('eth_estimateGas', { data }).catch(ifRefused)
  // Some chains, such as ZKsync, take no plain contract creation.
  return gas ? (BigInt(gas) * 12n) / 10n : workGas
}

/** What a user operation needs on top of its call. Only its bundler can say exactly. */
export async function readOperationGas(node: Node, isDeployed: boolean): Promise<bigint> {
  return workGas + (await readStateGas(node, isDeployed ? 2 : 8, !isDeployed))
}

/** A two-hop swap that writes a new allowance and a new balance, at twice `gasPrice`. */
export async function readSwapReserve(node: Node, gasPrice: bigint): Promise<bigint> {
  const [state, dataFee] = await Promise.all([readStateGas(node, 2, false), readDataFee(node)])
  return ((workGas + state) * gasPrice + dataFee) * 2n
}
