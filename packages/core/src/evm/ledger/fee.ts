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

/** Checking a signature and the bundler's share. Unlike new state, no fork has repriced them much. */
const validationGas = 300_000n

/**
 * What a user operation needs on top of its call. Only its bundler can say exactly, so the chain is
 * asked what it charges today for as much new state: storage slots, and a proxy's code at first.
 */
export async function readOperationGas(node: Node, isDeployed: boolean): Promise<bigint> {
  const slots = Array.from({ length: isDeployed ? 2 : 8 }, (_, slot) => `6001600${slot}55`)
  const data = `0x${slots.join('')}${isDeployed ? '' : '60c86000f3'}`
  const gas = await node.ask('eth_estimateGas', { data }).catch(ifRefused)
  // Some chains, such as ZKsync, take no plain contract creation.
  return validationGas + (gas ? (BigInt(gas) * 12n) / 10n : validationGas)
}
