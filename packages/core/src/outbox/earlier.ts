import { addressKey } from '../base/labels.ts'
import {
  type Entry,
  isUnanswered,
  movedNothing,
  type OutboxRequest,
  type Purpose,
} from './record.ts'

/** A request that is about to be made. */
export interface Next extends Pick<Purpose, 'intents' | 'payment'> {
  /** A CAIP-10 account. */
  readonly from: string
  /** Requests that a warning has named already. They stay in it unless they moved nothing. */
  readonly named?: readonly string[] | undefined
}

/** No answer may ever come, so a warning lapses this long after it was first given. */
const warnTime = 15 * 60_000

export function isFrom({ networkId, address }: OutboxRequest, from: string): boolean {
  const at = from.lastIndexOf(':')
  return from.slice(0, at) === networkId && addressKey(from.slice(at + 1)) === addressKey(address)
}

const isAlike = (entry: Entry, { intents }: Next): boolean =>
  entry.intents.some((intent) => intents.includes(intent))

const isFresh = ({ warnedAt }: Entry): boolean => !warnedAt || Date.now() - warnedAt < warnTime

/** Whatever the account or the network, and for as long as it is kept. */
const isSameOrder = (entry: Entry, { payment }: Next): boolean =>
  !!payment && entry.payment?.id === payment.id && !movedNothing(entry)

const concerns = (entry: Entry, { from }: Next): boolean =>
  isFrom(entry, from) && !entry.accepted && !movedNothing(entry)

/**
 * What a review warns of: any request whose outcome nobody knows, and the same thing again while
 * it is pending, or after it went through unseen.
 */
export const needsWarning = (entry: Entry, next: Next): boolean =>
  isSameOrder(entry, next) ||
  (!!next.named?.includes(entry.id) && isAlike(entry, next) && !movedNothing(entry)) ||
  (concerns(entry, next) &&
    (isUnanswered(entry)
      ? isFresh(entry)
      : isAlike(entry, next) && (entry.status === 'sent' || (!entry.told && isFresh(entry)))))

/** What stops a program's own call: the same thing again, when it never had the first one's result. */
export const wouldRepeat = (entry: Entry, next: Next): boolean =>
  isSameOrder(entry, next) ||
  (concerns(entry, next) && isAlike(entry, next) && !entry.told && isFresh(entry))
