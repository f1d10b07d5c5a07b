import { LatchkeyError } from '../error.ts'
import { refusal } from '../refusal.ts'
import { decimalMark } from './write-amount.ts'

export interface ParseAmountOptions {
  decimals: number
  /** Decides whether `1.234` or `1,234` is a fraction. Default: English. */
  locale?: string | undefined
}

const maxLength = 400
/** In threes, or in the Indian way. `_` stands for the separator. */
const grouped = /^(?:[1-9]\d{0,2}(?:_\d{3})+|[1-9]\d?(?:_\d{2})+_\d{3})$/

function toLatin(text: string): string {
  return (
    text
      // Arabic, Persian and full-width digits each start at a multiple of 16.
      .replace(/[٠-٩۰-۹０-９]/g, (digit) => `${digit.charCodeAt(0) % 16}`)
      .replace(/[٫．]/g, '.')
      .replace(/，/g, ',')
      .replace(/[\u00a0\u2009\u202f'’٬]/g, ' ')
  )
}

/** Gives the digits before and after the decimal separator. */
function split(input: string, locale: string): [whole: string, fraction: string] {
  const unreadable = refusal('INVALID_AMOUNT', 'amountUnreadable')
  const text = toLatin(input)
  if (!/^[\d., ]+$/.test(text) || !/\d/.test(text)) throw unreadable
  const own = decimalMark(locale)
  const at = Math.max(text.lastIndexOf('.'), text.lastIndexOf(','))
  const mark = text[at]
  const repeated = mark !== undefined && text.indexOf(mark) !== at
  // `1.234.567` from someone who writes fractions with a point is as likely a slip as a million.
  if (repeated && mark === own) throw unreadable
  const [whole, fraction] = !mark || repeated ? [text, ''] : [text.slice(0, at), text.slice(at + 1)]

  const separators = new Set(whole.replace(/\d/g, ''))
  const groupedWell = separators.size === 1 && grouped.test(whole.replace(/\D/g, '_'))
  if (/\D/.test(fraction) || (separators.size && !groupedWell)) throw unreadable
  // The Arabic decimal separator never groups thousands.
  if (mark !== own && !input.includes('٫') && /^[1-9]\d{0,2}[.,]\d{3}$/.test(text))
    throw refusal('INVALID_AMOUNT', 'amountAmbiguous', {
      text,
      whole: whole + fraction,
      fraction: whole + own + fraction,
    })
  return [whole.replace(/\D/g, ''), fraction]
}

/**
 * Reads what a person typed or pasted as base units. It never rounds and never guesses: anything
 * uncertain throws `INVALID_AMOUNT`, with the reason as its message.
 *
 * @example
 * parseAmount('0,024', { decimals: 6 }) // 24_000n
 * parseAmount('1.234,5', { decimals: 6 }) // 1_234_500_000n
 * parseAmount('1,234', { decimals: 6 }) // throws: 1234 or 1.234?
 */
export function parseAmount(text: string, { decimals, locale = 'en' }: ParseAmountOptions): bigint {
  if (!Number.isInteger(decimals) || decimals < 0 || decimals > 255)
    throw new LatchkeyError('INVALID_INPUT', '`decimals` is a whole number from 0 to 255')
  if (typeof text !== 'string')
    throw new LatchkeyError('INVALID_AMOUNT', 'Pass the amount as text: a number loses digits')
  if (text.length > maxLength) throw refusal('INVALID_AMOUNT', 'amountTooLarge')
  const trimmed = text.trim()
  if (!trimmed) throw refusal('INVALID_AMOUNT', 'amountEmpty')
  if (/^[-−–]/.test(trimmed)) throw refusal('INVALID_AMOUNT', 'amountNegative')

  const [whole, fraction] = split(trimmed, locale)
  if (/[1-9]/.test(fraction.slice(decimals)))
    throw refusal('INVALID_AMOUNT', 'amountTooPrecise', { decimals })
  const value = BigInt(whole + fraction.slice(0, decimals).padEnd(decimals, '0'))
  if (value >> 256n) throw refusal('INVALID_AMOUNT', 'amountTooLarge')
  return value
}
