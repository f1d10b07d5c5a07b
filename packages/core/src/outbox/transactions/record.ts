import { type CaipNetworkId, parseCaipAddress } from '../../base/caip.ts'
import type { StorageRecord } from '../../base/storage/storage.ts'
import type { Checkpoint, TransactionCheck } from '../../contracts/ledger.ts'

/** What a transaction was for, so that it can be shown before any index knows of it. */
export interface TransferSummary {
  readonly to: string
  /** Base units, in decimal digits. */
  readonly amount: string
  readonly symbol: string
  readonly decimals: number
}

export interface TrackedTransaction {
  readonly hash: string
  readonly networkId: CaipNetworkId
  /** The sender. */
  readonly address: string
  /** In ms. */
  readonly sentAt: number
  /** When this browser learned how it ended, in ms. */
  readonly settledAt?: number | undefined
  readonly status: TransactionCheck['status']
  /** Still pending 25 s after it was sent. */
  readonly slow: boolean
  /** The transaction that took its place. If that only raised the fee, `status` is its status. */
  readonly replacedBy?: string | undefined
  readonly transfer?: TransferSummary | undefined
  readonly checkpoint?: Checkpoint | undefined
}

const statuses = ['pending', 'confirmed', 'failed', 'replaced', 'dropped']
const keepTime = 7 * 24 * 3_600_000

function isSound({
  hash,
  networkId,
  address,
  sentAt,
  status,
  transfer,
}: TrackedTransaction): boolean {
  parseCaipAddress(`${networkId}:${address}`)
  return (
    typeof hash === 'string' &&
    statuses.includes(status) &&
    Date.now() - sentAt < keepTime &&
    (!transfer ||
      (/^\d{1,78}$/.test(transfer.amount) &&
        /^\d{1,3}$/.test(`${transfer.decimals}`) &&
        typeof transfer.to === 'string' &&
        typeof transfer.symbol === 'string'))
  )
}

export const transactionsRecord: StorageRecord<TrackedTransaction[]> = {
  name: 'transactions',
  version: 1,
  parse: (data) => (data as TrackedTransaction[]).filter(isSound),
}
