import type { CaipNetworkId } from '../../base/caip.ts'
import { parseCaipAddress } from '../../base/parse-caip.ts'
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

/** A transaction that was sent from this browser, and what became of it. */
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
  /** `hash` is a multisig's own id, which no explorer knows, and other owners have yet to approve. */
  readonly waiting?: boolean | undefined
  /**
   * The transaction that took its place, or that executed a multisig's. Unless it did something
   * else, `status` is its status.
   */
  readonly replacedBy?: string | undefined
  readonly transfer?: TransferSummary | undefined
  readonly checkpoint?: Checkpoint | undefined
}

const statuses = ['pending', 'confirmed', 'failed', 'replaced', 'dropped']
const keepTime = 7 * 24 * 3_600_000
/** The other owners of a multisig can take weeks, and Bitcoin's nodes keep a transaction for two. */
const waitTime = 30 * 24 * 3_600_000

function isSound({
  hash,
  networkId,
  address,
  sentAt,
  settledAt,
  status,
  transfer,
}: TrackedTransaction): boolean {
  parseCaipAddress(`${networkId}:${address}`)
  return (
    typeof hash === 'string' &&
    statuses.includes(status) &&
    Date.now() - (settledAt ?? sentAt) < (status === 'pending' ? waitTime : keepTime) &&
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
