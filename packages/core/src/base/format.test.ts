import * as fc from 'fast-check'
import { parseUnits } from 'viem'
import { expect, test } from 'vitest'
import { mainnet, solanaDevnet } from '../networks/index.ts'
import { formatAmount } from './amount/format-amount.ts'
import { explorerUrl } from './explorer.ts'

test.each([
  [0n, 18, 'en', '0'],
  [1n, 18, 'en', '<0.001'],
  [1_999_999n, 6, 'en', '1.999'],
  [1_234_500_000n, 6, 'de', '1.234,5'],
  [-1_500n, 3, 'en', '-1.5'],
  [12n, 0, 'en', '12'],
])('%s with %s decimals in %s reads %s', (value, decimals, locale, text) => {
  expect(formatAmount(value, { decimals, locale })).toBe(text)
})

test('an amount never shows as more than it is, nor as zero, and full precision is exact', async () => {
  const holds = fc.property(
    fc.bigInt(1n, 2n ** 256n - 1n),
    fc.integer({ min: 0, max: 36 }),
    (value, decimals) => {
      const read = (text) => parseUnits(text.replaceAll(',', ''), decimals)
      expect(read(formatAmount(value, { decimals, maxFractionDigits: decimals }))).toBe(value)
      const short = formatAmount(value, { decimals })
      if (short.startsWith('<')) expect(read(short.slice(1))).toBeGreaterThan(value)
      else expect(read(short) > 0n && read(short) <= value).toBe(true)
    },
  )
  await fc.assert(holds, { seed: 1, numRuns: 300 })
})

test('explorer links keep the cluster, and refuse other schemes', () => {
  expect(explorerUrl(solanaDevnet, 'tx', 'abc')).toBe(
    'https://explorer.solana.com/tx/abc?cluster=devnet',
  )
  const blockExplorers = { default: { name: 'Odd', url: 'javascript:alert(1)' } }
  expect(explorerUrl({ ...mainnet, blockExplorers }, 'address', '0x1')).toBeUndefined()
})
