export interface FormatAmountOptions {
  decimals: number
  locale?: string | undefined
  /** Default: 3. Pass `decimals` for full precision. */
  maxFractionDigits?: number | undefined
}

/**
 * Writes base units for display. It rounds towards zero, and a non-zero amount never reads as zero.
 *
 * @example
 * formatAmount(1_999_900n, { decimals: 6 }) // '1.999'
 * formatAmount(1n, { decimals: 6 }) // '<0.001'
 */
export function formatAmount(
  value: bigint,
  { decimals, locale = 'en', maxFractionDigits = 3 }: FormatAmountOptions,
): string {
  const size = value < 0n ? -value : value
  const unit = 10n ** BigInt(decimals)
  const digits = decimals ? (size % unit).toString().padStart(decimals, '0') : ''
  let fraction = digits.slice(0, maxFractionDigits).replace(/0+$/, '')
  let whole = size / unit
  const dust = size > 0n && !whole && !fraction
  if (dust && maxFractionDigits) fraction = '1'.padStart(maxFractionDigits, '0')
  else if (dust) whole = 1n
  // Latin digits throughout, since the fraction is too long for a Number and is joined as text.
  const format = new Intl.NumberFormat(locale, { numberingSystem: 'latn' })
  const point = format.formatToParts(0.5).find(({ type }) => type === 'decimal')?.value
  const text = format.format(whole) + (fraction && point + fraction)
  return `${value < 0n ? '-' : ''}${dust ? '<' : ''}${text}`
}
