import { decodeAbiParameters, type RpcLog, zeroAddress } from 'viem'
import { toUint } from './calls.ts'
import { events, systemAddress, topicAddress } from './events.ts'

export interface TransferLog {
  contract: string
  standard: 'native' | 'erc20' | 'erc721' | 'erc1155'
  tokenId: string
  from: string
  to: string
  amount: bigint
  hash: string
}

const { transfer, single, batch, deposit, withdrawal } = events

function readMultiToken({ topics, data }: RpcLog): [id: bigint, amount: bigint][] {
  try {
    if (topics[0] === single)
      return [[...decodeAbiParameters([{ type: 'uint256' }, { type: 'uint256' }], data)]]
    const [ids, amounts] = decodeAbiParameters([{ type: 'uint256[]' }, { type: 'uint256[]' }], data)
    return ids.slice(0, 100).map((id, index) => [id, amounts[index] ?? 0n])
  } catch {
    // Any contract can emit anything under these topics.
    return []
  }
}

function decode(log: RpcLog): TransferLog[] {
  const [event, ...indexed] = log.topics
  if (event !== transfer && event !== single && event !== batch) return []
  const [from, to] = indexed.slice(event === transfer ? 0 : 1).map(topicAddress)
  if (!from || !to || log.removed || !log.transactionHash) return []
  const common = {
    contract: log.address.toLowerCase(),
    from,
    to,
    hash: log.transactionHash,
  }
  if (event !== transfer)
    return readMultiToken(log).map(([id, amount]) => ({
      ...common,
      standard: 'erc1155',
      tokenId: `${id}`,
      amount,
    }))
  if (indexed[2])
    return [{ ...common, standard: 'erc721', tokenId: `${BigInt(indexed[2])}`, amount: 1n }]
  const amount = toUint(log.data)
  const standard = common.contract === systemAddress ? 'native' : 'erc20'
  return amount === undefined ? [] : [{ ...common, standard, tokenId: '', amount }]
}

/** WETH9 mints and burns with no Transfer. */
function decodeWrapping({ address, topics, data, transactionHash: hash }: RpcLog): TransferLog[] {
  const [event, holder] = topics
  const amount = toUint(data)
  if ((event !== deposit && event !== withdrawal) || !holder || !hash || !amount) return []
  const parties = [zeroAddress, topicAddress(holder)] as const
  const [from, to] = event === deposit ? parties : [parties[1], parties[0]]
  return [
    { contract: address.toLowerCase(), standard: 'erc20', tokenId: '', from, to, amount, hash },
  ]
}

/** The transfers into or out of the account, in the logs' order. */
export function readTransfers(
  logs: readonly RpcLog[],
  account: string,
  wrapped: ReadonlySet<string>,
): TransferLog[] {
  const plain = logs.map(decode)
  const isLogged = (move: TransferLog): boolean =>
    plain.some((found) =>
      found.some((other) =>
        (['hash', 'contract', 'from', 'to', 'amount'] as const).every(
          (key) => other[key] === move[key],
        ),
      ),
    )
  // Some wrapped tokens log a Transfer besides.
  const wrapping = (log: RpcLog): TransferLog[] =>
    wrapped.has(log.address.toLowerCase())
      ? decodeWrapping(log).filter((move) => !isLogged(move))
      : []
  return logs
    .flatMap((log, index) => [...(plain[index] ?? []), ...wrapping(log)])
    .filter(({ from, to }) => from === account || to === account)
}
