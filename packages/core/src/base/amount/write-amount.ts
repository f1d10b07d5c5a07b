import { formatAmount } from './format-amount.ts'

export function decimalMark(locale: string): string {
  const parts = new Intl.NumberFormat(locale, { numberingSystem: 'latn' }).formatToParts(0.5)
  return parts.find(({ type }) => type === 'decimal')?.value ?? '.'
}

/** Every digit and no grouping: text for an input field, which `parseAmount` reads back exactly. */
export function writeAmount(
  value: bigint,
  { decimals, locale = 'en' }: { decimals: number; locale?: string | undefined },
): string {
  const digits = value.toString().padStart(decimals + 1, '0')
  const point = digits.length - decimals
  const fraction = digits.slice(point).replace(/0+$/, '')
  return digits.slice(0, point) + (fraction && decimalMark(locale) + fraction)
}

/** Every digit, with the symbol: for reviews and refusals. */
export function exactAmount(
  value: bigint,
  { decimals, symbol }: { decimals: number; symbol: string },
  locale?: string,
): string {
  return `${formatAmount(value, { decimals, locale, maxFractionDigits: decimals })} ${symbol}`
}
