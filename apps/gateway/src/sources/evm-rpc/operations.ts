import {
  decodeAbiParameters,
  decodeFunctionData,
  type Hex,
  parseAbi,
  parseAbiParameters,
  type RpcLog,
  size,
  slice,
} from 'viem'
import { entryPoints, events, topicAddress } from './events.ts'

export interface Call {
  to: string
  value: bigint
  data: Hex
}

/** An ERC-4337 user operation, as its EntryPoint reported it. */
export interface Operation {
  entryPoint: string
  sender: string
  failed: boolean
  /** Zero when a paymaster paid. */
  fee: bigint
  /** `undefined` for an account whose encoding is not known here. */
  calls: Call[] | undefined
}

const executeAbi = parseAbi([
  'function execute(bytes32 mode, bytes executions)',
  'function execute((address to, uint256 value, bytes data) call)',
  'function execute(address to, uint256 value, bytes data)',
  'function executeBatch((address to, uint256 value, bytes data)[] calls)',
])
const batchParameters = parseAbiParameters('(address to, uint256 value, bytes data)[]')
const handleOpsAbi = parseAbi([
  'function handleOps((address, uint256, bytes, bytes, bytes32, uint256, bytes32, bytes, bytes)[], address)',
  'function handleOps((address, uint256, bytes, bytes, uint256, uint256, uint256, uint256, uint256, bytes, bytes)[], address)',
])
const outcomeParameters = parseAbiParameters('uint256, bool, uint256')

/** ERC-7579. Other modes delegate, or carry on past a call that fails. */
function decodeExecutions(mode: Hex, data: Hex): readonly Call[] | undefined {
  if (mode.startsWith('0x0100')) return decodeAbiParameters(batchParameters, data)[0]
  if (!mode.startsWith('0x0000')) return undefined
  return [
    { to: slice(data, 0, 20), value: BigInt(slice(data, 20, 52)), data: `0x${data.slice(106)}` },
  ]
}

/** The calls that a smart account makes when it is called with `data`. */
export function decodeExecution(data: Hex): Call[] | undefined {
  try {
    const { args } = decodeFunctionData({ abi: executeAbi, data })
    const calls: readonly Call[] | undefined =
      args.length === 3
        ? [{ to: args[0], value: args[1], data: args[2] }]
        : args.length === 2
          ? decodeExecutions(...args)
          : [args[0]].flat()
    return calls?.map((call) => ({ ...call, to: call.to.toLowerCase() }))
  } catch {
    return undefined
  }
}

function findCalls(bundle: Hex, sender: string, nonce: bigint): Call[] | undefined {
  try {
    const [operations] = decodeFunctionData({ abi: handleOpsAbi, data: bundle }).args
    const found = [...operations].find((one) => one[0].toLowerCase() === sender && one[1] === nonce)
    return found && decodeExecution(found[3])
  } catch {
    return undefined
  }
}

export const isOperation = ({ address, topics }: RpcLog): boolean =>
  topics[0] === events.userOperation && entryPoints.includes(address.toLowerCase())

/** The operations that a transaction ran. Their calls are known if it went straight to the EntryPoint. */
export function readOperations(
  sent: { to: string | null; input: Hex },
  logs: readonly RpcLog[],
): Operation[] {
  return logs
    .filter((log) => isOperation(log) && size(log.data) >= 96)
    .map(({ address, data, topics: [, , account = '', payer = 0] }) => {
      const [nonce, success, cost] = decodeAbiParameters(outcomeParameters, data)
      const [entryPoint, sender] = [address.toLowerCase(), topicAddress(account)]
      return {
        entryPoint,
        sender,
        failed: !success,
        fee: BigInt(payer) ? 0n : cost,
        calls:
          sent.to?.toLowerCase() === entryPoint ? findCalls(sent.input, sender, nonce) : undefined,
      }
    })
}
