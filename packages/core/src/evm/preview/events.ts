import type { BalanceChange, GrantedApproval } from '../../contracts/preview.ts'
import { decode, keccakText } from '../ledger/abi.ts'
import { toChecksum } from '../ledger/address.ts'

export interface Log {
  address: string
  topics: string[]
  data: string
}

export interface Findings {
  /** The network's currency and items, which only events tell of. */
  changes: BalanceChange[]
  approvals: GrantedApproval[]
  /** Contracts that named the account, each with the spenders that it said were approved. */
  tokens: Map<string, Set<string>>
}

/** Where movements of the network's currency are logged: by EIP-7708, or else by `traceTransfers`. */
const systemSource = /^0xf{39}e$/i
const tracedSource = /^0xe{40}$/i

const signatures = {
  transfer: 'Transfer(address,address,uint256)',
  approval: 'Approval(address,address,uint256)',
  approvalForAll: 'ApprovalForAll(address,address,bool)',
  permit2: 'Approval(address,address,address,uint160,uint48)',
  single: 'TransferSingle(address,address,address,uint256,uint256)',
  batch: 'TransferBatch(address,address,address,uint256[],uint256[])',
}

/** Beyond any real supply, or the ceiling of tokens that keep allowances in 96 bits. */
export const toAllowance = (amount: bigint): bigint | 'unlimited' =>
  amount >= 2n ** 128n || amount === 2n ** 96n - 1n ? 'unlimited' : amount

function readList(data: string, field: number): bigint[] {
  const { word } = decode(data)
  const start = Number(word(field)) / 32
  const list: bigint[] = []
  for (let at = 1; at <= word(start); at++) list.push(word(start + at))
  return list
}

/** Throws on an event that has a standard name and malformed data. */
export function readEvents(logs: readonly Log[], account: string): Findings {
  const names = new Map(
    Object.entries(signatures).map(([name, text]) => [`0x${keccakText(text)}`, name]),
  )
  const changes = new Map<string, BalanceChange>()
  const approvals = new Map<string, GrantedApproval>()
  const tokens: Findings['tokens'] = new Map()
  const isOwn = (topic = '0x0'): boolean => BigInt(topic) === BigInt(account)
  const toAddress = (topic = ''): string => toChecksum(`0x${topic.slice(-40)}`)
  // A node that gives both kinds tells of each movement twice.
  const hasSystemLogs = logs.some(({ address }) => systemSource.test(address))

  for (const { topics, data, address: source } of logs) {
    const [topic = '', first, second, third] = topics
    if (!topics.slice(1).some((one) => isOwn(one))) continue
    const name = names.get(topic)
    const isTraced = tracedSource.test(source)
    const address = isTraced || systemSource.test(source) ? undefined : toChecksum(source)
    if (!address && (name !== 'transfer' || (isTraced && hasSystemLogs))) continue
    const { word } = decode(data)

    const move = ([from, to]: (string | undefined)[], size: bigint, item?: bigint): void => {
      const key = `${address} ${item}`
      const amount = (changes.get(key)?.amount ?? 0n) + size * BigInt(+isOwn(to) - +isOwn(from))
      changes.set(key, { asset: { address, item }, amount })
    }
    const allow = (approval: GrantedApproval): void => {
      const { asset, spender, amount } = approval
      const key = `${address} ${asset.address} ${asset.item ?? spender}`
      if (!isOwn(first)) return
      if (amount && BigInt(spender)) approvals.set(key, approval)
      else approvals.delete(key)
    }

    if (!address) move([first, second], word(0))
    else if (name === 'transfer' && third) move([first, second], 1n, BigInt(third))
    else if (name === 'single') move([second, third], word(1), word(0))
    else if (name === 'batch') {
      const sizes = readList(data, 1)
      for (const [at, item] of readList(data, 0).entries())
        move([second, third], sizes[at] ?? 0n, item)
    } else if (name === 'approval' && third)
      allow({ asset: { address, item: BigInt(third) }, spender: toAddress(second), amount: 1n })
    else if (name === 'approvalForAll')
      allow({ asset: { address }, spender: toAddress(second), amount: word(0) ? 'all' : 0n })
    else if (name === 'permit2') {
      const asset = { address: toAddress(second) }
      allow({ asset, spender: toAddress(third), amount: toAllowance(word(0)) })
    } else {
      // Any event counts, since wrapped ether and others change balances with no Transfer.
      const spenders = tokens.get(address) ?? new Set()
      if (name === 'approval' && isOwn(first)) spenders.add(toAddress(second))
      tokens.set(address, spenders)
    }
  }
  return { changes: [...changes.values()], approvals: [...approvals.values()], tokens }
}
