import { shortenAddress } from '../../base/format.ts'
import { cleanLabel } from '../../base/labels.ts'
import type { HistoryItem, HistoryTransfer } from '../../data/api/schemas/account.ts'
import type { TrackedTransaction } from '../../outbox/transactions/record.ts'

export interface ActivityTransfer {
  readonly sign: '+' | '-' | ''
  /** Base units. */
  readonly amount: bigint
  readonly decimals: number
  /** An NFT's name, or a token's symbol. */
  readonly symbol: string
  readonly isNft: boolean
  readonly from?: string | undefined
  readonly to?: string | undefined
}

export interface ActivityEntry {
  readonly hash: string
  /** In ms. `undefined` while an index knows it only as pending. */
  readonly time: number | undefined
  /** Such as `send`, `receive`, `trade` or `approve`. Others may be added. */
  readonly operation: string
  readonly status: TrackedTransaction['status']
  /** Who was paid, or who paid. */
  readonly counterparty: string | undefined
  readonly transfers: readonly ActivityTransfer[]
}

const incoming = ['receive', 'deposit', 'borrow', 'claim']
const outgoing = ['withdraw', 'repay', 'burn']
const directions = { in: '+', out: '-', self: '' } as const

function toTransfer(operation: string, transfer: HistoryTransfer): ActivityTransfer {
  const { direction, amount, from, to, fungible_info: token, nft_info: nft } = transfer
  const label = nft ? (nft.name ?? nft.collection) : token?.symbol
  return {
    sign: incoming.includes(operation)
      ? '+'
      : outgoing.includes(operation)
        ? '-'
        : directions[direction],
    amount: BigInt(amount),
    decimals: token?.decimals ?? 0,
    symbol: cleanLabel(label, nft ? 40 : 16) || shortenAddress((nft ?? token)?.address ?? ''),
    isNft: Boolean(nft),
    from,
    to,
  }
}

export function toEntry({ id, metadata, transfers }: HistoryItem): ActivityEntry {
  const { operationType: operation, status, minedAt, sentFrom, sentTo } = metadata
  const shown = transfers
    .filter(({ nft_info, fungible_info }) => !(nft_info ?? fungible_info)?.flags.is_spam)
    .map((transfer) => toTransfer(operation, transfer))
  const [first] = shown
  const paid = operation === 'send' ? first?.to : undefined
  return {
    hash: id,
    time: Date.parse(minedAt ?? '') || undefined,
    operation,
    status,
    counterparty: operation === 'receive' ? (first?.from ?? sentFrom) : (paid ?? sentTo),
    transfers: shown,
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
  const unseen = tracked.map(fromTracked).filter(({ hash }) => !known.has(hash))
  const rank = ({ status, time }: ActivityEntry): number =>
    status === 'pending' || !time ? Number.MAX_SAFE_INTEGER : time
  return [...unseen, ...entries].sort((a, b) => rank(b) - rank(a))
}
