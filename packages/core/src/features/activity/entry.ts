import { shortenAddress } from '../../base/format.ts'
import { cleanLabel } from '../../base/labels.ts'
import type { HistoryItem, HistoryTransfer } from '../../data/api/schemas/account.ts'
import type { TrackedTransaction } from '../../outbox/transactions/record.ts'

/** One amount that a transaction moved. */
export interface ActivityTransfer {
  readonly sign: '+' | '-' | ''
  /** Base units. */
  readonly amount: bigint
  readonly decimals: number
  /** An NFT's name, or a token's symbol. */
  readonly symbol: string
  readonly isNft: boolean
  /** The token's contract or mint. `undefined` for the network's currency. */
  readonly address?: string | undefined
  readonly from?: string | undefined
  readonly to?: string | undefined
}

/** Leave that a transaction gave a spender to take tokens. */
export interface ActivityApproval extends Omit<ActivityTransfer, 'sign' | 'from' | 'to'> {
  readonly spender: string
  /** Any amount of a token, or every item of a collection. An `amount` of zero takes it back. */
  readonly unlimited: boolean
}

/** One transaction of an account's history. */
export interface ActivityEntry {
  readonly hash: string
  /** In ms. `undefined` while an index knows it only as pending. */
  readonly time: number | undefined
  /** Such as `send`, `receive`, `trade`, `wrap`, `buy` or `approve`. Others may be added. */
  readonly operation: string
  readonly status: TrackedTransaction['status']
  /** Who was paid, who paid, or who may spend. */
  readonly counterparty: string | undefined
  /** Unless it is pending or confirmed, these are what it tried to move. */
  readonly transfers: readonly ActivityTransfer[]
  readonly approvals?: readonly ActivityApproval[] | undefined
  /** In base units of the network's currency, where this account paid it. */
  readonly fee?: bigint | undefined
  /** A contract may have paid the account currency that is not among the transfers. */
  readonly partial?: boolean | undefined
}

const incoming = ['receive', 'deposit', 'borrow', 'claim']
const outgoing = ['withdraw', 'repay', 'burn']
const directions = { in: '+', out: '-', self: '' } as const

function toAsset({
  amount,
  fungible_info: token,
  nft_info: nft,
}: Pick<HistoryTransfer, 'amount' | 'fungible_info' | 'nft_info'>): Omit<ActivityTransfer, 'sign'> {
  const label = nft ? (nft.name ?? nft.collection) : token?.symbol
  const address = (nft ?? token)?.address
  return {
    amount: BigInt(amount),
    decimals: token?.decimals ?? 0,
    symbol: cleanLabel(label, nft ? 40 : 16) || shortenAddress(address ?? ''),
    isNft: Boolean(nft),
    address,
  }
}

function toTransfer(operation: string, transfer: HistoryTransfer): ActivityTransfer {
  const { direction, from, to } = transfer
  const sign = incoming.includes(operation)
    ? '+'
    : outgoing.includes(operation)
      ? '-'
      : directions[direction]
  return { ...toAsset(transfer), sign, from, to }
}

export function toEntry(item: HistoryItem): ActivityEntry {
  const { operationType: operation, status, minedAt, sentFrom, sentTo, fee } = item.metadata
  const shown = item.transfers
    .filter(({ nft_info, fungible_info }) => !(nft_info ?? fungible_info)?.flags.is_spam)
    .map((transfer) => toTransfer(operation, transfer))
  const approvals = item.approvals?.map(({ spender, unlimited = false, ...asset }) => ({
    ...toAsset(asset),
    spender,
    unlimited,
  }))
  const [first] = shown
  const paid = operation === 'send' ? first?.to : first ? undefined : approvals?.[0]?.spender
  return {
    hash: item.id,
    time: Date.parse(minedAt ?? '') || undefined,
    operation,
    status,
    counterparty: operation === 'receive' ? (first?.from ?? sentFrom) : (paid ?? sentTo),
    transfers: shown,
    approvals,
    fee: fee === undefined ? fee : BigInt(fee),
    partial: item.partial,
  }
}

function fromTracked(sent: TrackedTransaction): ActivityEntry {
  const { hash, replacedBy, sentAt, status, transfer } = sent
  return {
    hash: status === 'replaced' ? hash : (replacedBy ?? hash),
    time: sentAt,
    operation: transfer ? 'send' : 'execute',
    status,
    counterparty: transfer?.to,
    transfers: transfer
      ? [{ ...transfer, sign: '-', amount: BigInt(transfer.amount), isNft: false }]
      : [],
  }
}

/** Adds what this browser has sent and the index has yet to see. Pending ones come first. */
export function withTracked(
  entries: readonly ActivityEntry[],
  tracked: readonly TrackedTransaction[],
): ActivityEntry[] {
  const known = new Set(entries.map(({ hash }) => hash))
  const own = tracked.map(fromTracked)
  const unseen = own.filter(({ hash }) => !known.has(hash))
  // An index has no time for what is not in a block yet.
  const timed = entries.map((entry) =>
    entry.time ? entry : { ...entry, time: own.find(({ hash }) => hash === entry.hash)?.time },
  )
  const rank = ({ status, time }: ActivityEntry): number =>
    status === 'pending' || !time ? Number.MAX_SAFE_INTEGER : time
  return [...unseen, ...timed].sort((a, b) => rank(b) - rank(a))
}
