import { delegationManager } from '@latchkey/core/sessions/internal'
import { type Hex, pad, type RpcLog, toEventSelector } from 'viem'
import type { Chain } from '../chains/chains.ts'
import { events } from '../sources/evm-rpc/events.ts'
import { isOperation } from '../sources/evm-rpc/operations.ts'
import type { Movement, Transaction } from '../sources/source.ts'

/** A receipt, or a transaction, which has no logs. */
interface Evidence {
  from: string
  to?: string | null
  logs?: RpcLog[]
}

const redeemed = toEventSelector(
  'RedeemedDelegation(address,address,(address,address,bytes32,(address,bytes,bytes)[],uint256,bytes))',
)
const safeExecutions = [events.safeSuccess, events.safeModuleSuccess]

/** Only what a token contract cannot forge: the transaction's ends, and who emitted a log. */
function showsConsent({ from, to, logs = [] }: Evidence, account: string): boolean {
  if (from.toLowerCase() === account || to?.toLowerCase() === account) return true
  const topic = pad(account as Hex)
  return logs.some((log) => {
    const [source, [event, first, second]] = [log.address.toLowerCase(), log.topics]
    if (isOperation(log)) return second === topic
    // A smart session spends under the account's delegation.
    if (source === delegationManager.toLowerCase()) return event === redeemed && first === topic
    return source === account && safeExecutions.includes(event as Hex)
  })
}

/**
 * Any EVM contract can log a transfer out of any account. Gives the movements of unlisted tokens
 * and NFTs that leave the account in a transaction that it neither signed nor had relayed.
 */
export async function findUnauthorised(
  chain: Chain,
  account: string,
  transactions: readonly Transaction[],
): Promise<Set<Movement>> {
  const isDoubtful = (movement: Movement): boolean => {
    const { address } = 'nft' in movement ? movement.nft : movement.token
    return movement.from === account && address !== undefined && !chain.listed.has(address)
  }
  const doubtful = transactions.filter(
    ({ from, movements }) => from !== account && movements.some(isDoubtful),
  )
  if (chain.namespace !== 'eip155' || !doubtful.length) return new Set()

  const code = await chain.rpc.request({ method: 'eth_getCode', params: [account, 'latest'] })
  const isSmart = code !== '0x'
  // A source may not know the signer. Receipts of spam are large, and a plain account needs none.
  const method = isSmart ? 'eth_getTransactionReceipt' : 'eth_getTransactionByHash'
  const outcomes = await chain.rpc.send(doubtful.map(({ id }) => ({ method, params: [id] })))
  const unauthorised = doubtful.filter((_transaction, index) => {
    const outcome = outcomes[index]
    const evidence = outcome && 'result' in outcome && (outcome.result as Evidence | null)
    // Nodes forget old transactions, and a smart account's own are all sent by someone else.
    return evidence ? !showsConsent(evidence, account) : !isSmart
  })
  return new Set(unauthorised.flatMap(({ movements }) => movements.filter(isDoubtful)))
}
