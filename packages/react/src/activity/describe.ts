import { formatAmount } from '@latchkey/core'
import type { ActivityEntry, ActivityTransfer } from '@latchkey/core/activity'
import { activityMessages } from '@latchkey/core/messages/activity'
import {
  ArrowDownLeft,
  ArrowLeftRight,
  ArrowUpRight,
  Ban,
  Check,
  FileText,
  type IconNode,
  X,
} from 'lucide'

type Key = keyof typeof activityMessages

const icons: Partial<Record<string, IconNode>> = {
  send: ArrowUpRight,
  burn: ArrowUpRight,
  sell: ArrowUpRight,
  receive: ArrowDownLeft,
  mint: ArrowDownLeft,
  buy: ArrowDownLeft,
  trade: ArrowLeftRight,
  wrap: ArrowLeftRight,
  unwrap: ArrowLeftRight,
  approve: Check,
  revoke: Ban,
}

/** It ended without doing what it set out to. */
export const isVoid = ({ status }: ActivityEntry): boolean =>
  status !== 'confirmed' && status !== 'pending'

export const iconOf = (entry: ActivityEntry): IconNode =>
  isVoid(entry) ? X : (icons[entry.operation] ?? FileText)

export function titleOf({ operation, status }: ActivityEntry): Key {
  const known = (key: string, otherwise: Key): Key =>
    key in activityMessages ? (key as Key) : otherwise
  if (status === 'confirmed') return known(`activity.${operation}`, 'activity.execute')
  return status === 'failed'
    ? known(`activity.${operation}.failed`, 'activity.failed')
    : `activity.${status}`
}

/** What arrived comes first: it is what an exchange was for. */
export const inOrder = ({ transfers }: ActivityEntry): ActivityTransfer[] =>
  transfers.toSorted((a, b) => +(b.sign === '+') - +(a.sign === '+'))

const longestFraction = 9

/** Three decimals, or for a small amount its first three digits, since a fee's worth of bitcoin is no dust. */
function shortFigure(amount: bigint, decimals: number, locale: string): string {
  const maxFractionDigits = Math.max(3, decimals - `${amount}`.length + 3)
  if (!amount || Math.min(decimals, maxFractionDigits) <= longestFraction)
    return formatAmount(amount, { decimals, locale, maxFractionDigits })
  const options = {
    notation: 'scientific',
    maximumSignificantDigits: 3,
    numberingSystem: 'latn',
  } as const
  return new Intl.NumberFormat(locale, options).format(Number(amount) / 10 ** decimals)
}

/** `−0.5 ETH`, or an NFT's name. */
export function describeAmount(
  {
    sign = '',
    amount,
    decimals,
    symbol,
    isNft,
  }: Omit<ActivityTransfer, 'sign'> & { sign?: string },
  locale: string,
  { exact = false } = {},
): string {
  const figure = exact
    ? formatAmount(amount, { decimals, locale, maxFractionDigits: decimals })
    : shortFigure(amount, decimals, locale)
  return `${sign === '-' ? '−' : sign}${isNft && amount <= 1n ? '' : `${figure} `}${symbol}`
}

const units = [
  ['year', 31_536_000],
  ['month', 2_592_000],
  ['day', 86_400],
  ['hour', 3_600],
  ['minute', 60],
  ['second', 1],
] as const

export function ago(time: number, locale: string): string {
  const seconds = Math.max(1, (Date.now() - time) / 1000)
  const [unit, size] = units.find(([, length]) => seconds >= length) ?? units[5]
  const format = new Intl.RelativeTimeFormat(locale, { style: 'short' })
  return format.format(-Math.floor(seconds / size), unit)
}
