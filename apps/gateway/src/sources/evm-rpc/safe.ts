import {
  decodeFunctionData,
  type Hex,
  parseAbiItem,
  type RpcLog,
  type RpcTransaction,
  toFunctionSelector,
} from 'viem'
import { events } from './events.ts'
import type { Call } from './operations.ts'

const execTransaction = parseAbiItem(
  'function execTransaction(address to, uint256 value, bytes data, uint8 operation, uint256, uint256, uint256, address, address, bytes)',
)
const selector = toFunctionSelector(execTransaction)

export const isSafeCall = ({ to, input }: RpcTransaction, account: string): boolean =>
  to?.toLowerCase() === account && input.startsWith(selector)

/** A delegated call, such as a batch, runs code that could do anything. */
function readCalls(input: Hex): Call[] {
  try {
    const { args } = decodeFunctionData({ abi: [execTransaction], data: input })
    const [to, value, data, isDelegated] = args
    return isDelegated ? [] : [{ to: to.toLowerCase(), value, data }]
  } catch {
    return []
  }
}

/** What a Safe's owners had it do. Anyone can make that call, so it counts only with the Safe's own log. */
export function readSafeExecution(
  sent: RpcTransaction,
  logs: readonly RpcLog[],
  account: string,
): { failed: boolean; calls: Call[] } | undefined {
  if (!isSafeCall(sent, account)) return undefined
  const outcome = logs.findLast(
    ({ address, topics: [event] }) =>
      address.toLowerCase() === account &&
      (event === events.safeSuccess || event === events.safeFailure),
  )
  return (
    outcome && { failed: outcome.topics[0] === events.safeFailure, calls: readCalls(sent.input) }
  )
}
