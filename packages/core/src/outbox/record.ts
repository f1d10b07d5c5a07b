import type { CaipNetworkId } from '../base/caip.ts'
import { parseCaipAddress } from '../base/parse-caip.ts'
import type { StorageRecord } from '../base/storage/storage.ts'
import type { Checkpoint } from '../contracts/ledger.ts'

/** What a request is for, so that a warning can name it. */
export interface Purpose {
  readonly kind: 'transfer' | 'swap' | 'calls' | 'transaction'
  /** The recipient, or the contract that is called. */
  readonly to?: string | undefined
  /** What leaves the account. `value` is in base units, in decimal digits. */
  readonly amount?:
    | { readonly value: string; readonly symbol: string; readonly decimals: number }
    | undefined
  /** The symbol of what a swap buys. */
  readonly bought?: string | undefined
  /** Fingerprints of what it does. Two requests that share one would do the same thing twice. */
  readonly intents: readonly string[]
  /** For a payment with an id of the app's own. `token` is its contract or mint. */
  readonly payment?: { readonly id: string; readonly token?: string | undefined } | undefined
}

/** One request to a wallet to spend. */
export interface OutboxRequest extends Purpose {
  readonly id: string
  readonly networkId: CaipNetworkId
  readonly address: string
  /** In ms. */
  readonly askedAt: number
  /** `unknown`: the wallet gave neither a hash nor a definite no, and nobody waits for it any more. */
  readonly status: 'asked' | 'unknown' | 'refused' | 'sent' | 'settled'
  /** Once settled, on a chain that can be followed. `partial`: only some calls took effect. */
  readonly outcome?: 'confirmed' | 'failed' | 'partial' | undefined
  /** What the wallet gave; once settled, what is on chain. Empty while a batch is pending. */
  readonly hashes: readonly string[]
  /** The wallet's id for a batch. */
  readonly batchId?: string | undefined
}

/** With what only the outbox reads. */
export interface Entry extends OutboxRequest {
  /** Counts changes, so that tabs can tell which copy is newer. */
  readonly revision: number
  readonly changedAt: number
  /** Whoever asked has had the result, and so knows that funds moved. */
  readonly told?: boolean | undefined
  readonly warnedAt?: number | undefined
  /** The visitor was warned of it, and sent another all the same. */
  readonly accepted?: boolean | undefined
  /** The app has taken note of the payment. */
  readonly acknowledged?: boolean | undefined
  readonly bookmark?: Checkpoint | undefined
}

const statuses = ['asked', 'unknown', 'refused', 'sent', 'settled']
const isText = (value: unknown): boolean => typeof value === 'string'

function isSound(entry: Entry): boolean {
  try {
    const { id, address, to = '', bought = '', batchId = '', amount, payment } = entry
    parseCaipAddress(`${entry.networkId}:${address}`)
    return (
      [id, address, to, bought, batchId, payment?.id ?? '', payment?.token ?? ''].every(isText) &&
      entry.hashes.concat(entry.intents).every(isText) &&
      Array.isArray(entry.intents) &&
      [entry.askedAt, entry.changedAt, entry.revision].every((at) => at >= 0 && at < 8e15) &&
      statuses.includes(entry.status) &&
      (!amount ||
        (/^\d{1,78}$/.test(amount.value) &&
          /^\d{1,3}$/.test(`${amount.decimals}`) &&
          isText(amount.symbol)))
    )
  } catch {
    return false
  }
}

export const outboxRecord: StorageRecord<Entry[]> = {
  name: 'outbox',
  version: 1,
  parse: (data) => (data as Entry[]).filter(isSound),
}

export const isUnanswered = ({ status }: OutboxRequest): boolean =>
  status === 'asked' || status === 'unknown'

/** It is certain that it moved nothing. */
export const movedNothing = ({ status, outcome }: OutboxRequest): boolean =>
  status === 'refused' || outcome === 'failed'

const day = 24 * 3_600_000
const limit = 200

/** In ms after its last change. Other owners of a multisig can take weeks. */
function keepTime(entry: Entry): number {
  if (movedNothing(entry)) return entry.payment && entry.hashes.length ? day : 60_000
  if (entry.payment || entry.status === 'sent') return 30 * day
  if (entry.status === 'asked') return 7 * day
  return entry.told ? 60_000 : day
}

/** One list from several, newest first, without what nobody needs any more. */
export function mergeEntries(...lists: (readonly Entry[])[]): Entry[] {
  const newest = new Map<string, Entry>()
  for (const entry of lists.flat())
    if (entry.revision >= (newest.get(entry.id)?.revision ?? 0)) newest.set(entry.id, entry)
  const worth = (entry: Entry): number => (entry.acknowledged ? 0 : keepTime(entry))
  return [...newest.values()]
    .filter((entry) => Date.now() - entry.changedAt < keepTime(entry))
    .sort((a, b) => worth(b) - worth(a) || b.askedAt - a.askedAt)
    .slice(0, limit)
    .sort((a, b) => b.askedAt - a.askedAt)
}
