import { type Hex, pad, toEventSelector } from 'viem'
import {
  entryPoint06Address,
  entryPoint07Address,
  entryPoint08Address,
  entryPoint09Address,
} from 'viem/account-abstraction'

const signatures = {
  transfer: 'Transfer(address,address,uint256)',
  single: 'TransferSingle(address,address,address,uint256,uint256)',
  batch: 'TransferBatch(address,address,address,uint256[],uint256[])',
  approval: 'Approval(address,address,uint256)',
  approvalForAll: 'ApprovalForAll(address,address,bool)',
  deposit: 'Deposit(address,uint256)',
  withdrawal: 'Withdrawal(address,uint256)',
  userOperation: 'UserOperationEvent(bytes32,address,address,uint256,bool,uint256,uint256)',
  depositWithdrawn: 'Withdrawn(address,address,uint256)',
  safeSuccess: 'ExecutionSuccess(bytes32,uint256)',
  safeFailure: 'ExecutionFailure(bytes32,uint256)',
  safeModuleSuccess: 'ExecutionFromModuleSuccess(address)',
}

export const events = Object.fromEntries(
  Object.entries(signatures).map(([name, text]) => [name, toEventSelector(text)]),
) as Record<keyof typeof signatures, Hex>

/** Where EIP-7708 logs native transfers from, in the form of a token's. */
export const systemAddress = '0xfffffffffffffffffffffffffffffffffffffffe'

export const entryPoints: readonly string[] = [
  entryPoint06Address,
  entryPoint07Address,
  entryPoint08Address,
  entryPoint09Address,
].map((address) => address.toLowerCase())

export const topicAddress = (topic: string): string => `0x${topic.slice(26).toLowerCase()}`

/** The topics of one `eth_getLogs`. */
export type Topics = (Hex | Hex[] | null)[]

/** One search for each place at which an event can name the account. */
export function topicsFor(address: string, purpose: 'history' | 'tokens' | 'nfts'): Topics[] {
  const account = pad(address as Hex)
  const { transfer, single, batch, approval, approvalForAll, deposit, withdrawal } = events
  const received: Topics = [transfer, null, account]
  const receivedMany: Topics = [[single, batch], null, null, account]
  if (purpose === 'tokens') return [received]
  if (purpose === 'nfts') return [received, receivedMany]
  return [
    [[transfer, approval, approvalForAll, deposit, withdrawal], account],
    [[transfer, single, batch, events.userOperation], null, account],
    receivedMany,
  ]
}
