import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { formatAmount, LatchkeyError, parseAmount } from '../../index.ts'
import { writeAmount } from './write-amount.ts'

const runs = { seed: 4, numRuns: 400 }
const locale = fc.constantFrom('en', 'de', 'fr', 'es', 'pt-BR', 'de-CH', 'hi', 'ar', 'ru', 'ja')
const decimals = fc.integer({ min: 0, max: 24 })
const value = fc.oneof(fc.bigInt(0n, 10n ** 9n), fc.bigInt(0n, 2n ** 256n - 1n))

function attempt(...args: Parameters<typeof parseAmount>) {
  try {
    return parseAmount(...args)
  } catch (error) {
    expect(error).toBeInstanceOf(LatchkeyError)
    expect(error).toMatchObject({ code: 'INVALID_AMOUNT' })
    return undefined
  }
}

test.each([
  ['1.123456789012345678', 18, 'en', 1_123456789012345678n],
  ['0,024', 6, 'en', 24_000n],
  ['0.024', 6, 'de', 24_000n],
  ['123,456.12', 2, 'de', 123_456_12n],
  ['1.234,5', 2, 'en', 1_234_50n],
  ['1,234,567', 0, 'en', 1_234_567n],
  ['1\u202f234,567', 3, 'en', 1_234_567n],
  ['12,34,567.5', 1, 'hi', 1_234_567_5n],
  ['1.234', 3, 'en', 1_234n],
  ['1,234', 3, 'de', 1_234n],
  ['  .5\n', 1, 'en', 5n],
  ['5.', 1, 'en', 50n],
  ['1.5000', 1, 'en', 15n],
  ['١٫٢٣٤', 3, 'de', 1_234n],
  ['１２．５', 1, 'ja', 125n],
])('reads %j with %i decimals in %s', (text, decimals, locale, expected) => {
  expect(parseAmount(text, { decimals, locale })).toBe(expected)
})

test.each([
  ['', /Enter an amount/],
  ['-1', /negative/],
  ['1,234', /could mean 1234 or 1\.234/],
  ['0.0000001', /Too many decimals: this token has 6/],
  ['9'.repeat(80), /too large/],
  ['1'.repeat(1_000_000), /too large/],
  ...['1e3', '0x10', '.', '1..2', '1.234.567', '1,23.4', '1 2', '1,234 567.8', '$5', '1²'].map(
    (text) => [text, /in digits/] as const,
  ),
] as const)('refuses case %# with its reason', (text, reason) => {
  expect(() => parseAmount(text, { decimals: 6 })).toThrow(reason)
})

test('refuses a number, and decimals that no token has', () => {
  expect(() => parseAmount(0.1 as never, { decimals: 6 })).toThrow(/as text/)
  expect(() => parseAmount('1', { decimals: 1e9 })).toThrow(/0 to 255/)
})

test('reads back exactly what Max writes', async () => {
  await fc.assert(
    fc.property(value, decimals, locale, (value, decimals, locale) => {
      const options = { decimals, locale }
      expect(parseAmount(writeAmount(value, options), options)).toBe(value)
    }),
    runs,
  )
})

test('a displayed amount is read exactly or refused', async () => {
  await fc.assert(
    fc.property(value, decimals, locale, (value, decimals, locale) => {
      const text = formatAmount(value, { decimals, locale, maxFractionDigits: decimals })
      expect([value, undefined]).toContain(attempt(text, { decimals, locale }))
    }),
    runs,
  )
})

test('an amount pasted from another locale is never read as more than was meant', async () => {
  await fc.assert(
    fc.property(value, decimals, locale, locale, (value, decimals, from, locale) => {
      const text = formatAmount(value, { decimals, locale: from, maxFractionDigits: decimals })
      const read = attempt(text, { decimals, locale }) ?? value
      // One separator before three digits is a fraction where the visitor's own locale says so.
      if (/^\d{1,3}[.,]\d{3}$/.test(text)) expect(read).toBeLessThanOrEqual(value)
      else expect(read).toBe(value)
    }),
    runs,
  )
})

test('whatever is accepted keeps its digits, in order', async () => {
  const text = fc.string({ unit: fc.constantFrom(...'0011259.,, -e'), maxLength: 10 })
  const core = (digits: string) => digits.replace(/\D/g, '').replace(/^0+|0+$/g, '')
  await fc.assert(
    fc.property(text, locale, (text, locale) => {
      const read = attempt(text, { decimals: 6, locale })
      if (read !== undefined) expect(core(`${read}`)).toBe(core(text))
    }),
    runs,
  )
})
