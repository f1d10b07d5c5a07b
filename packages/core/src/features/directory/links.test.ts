import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { knownWallets } from './known-wallets.ts'
import { browseLink, pairingLink, safeAppLink } from './links.ts'
import { parseListing } from './listing.ts'

test('no spelling of a script URL passes, judged by the URL parser that browsers use', () => {
  const noise = fc.constantFrom('', '', '', ' ', '\t', '\n', '\r', '\0', '\u00a0')
  const spelling = fc
    .constantFrom('javascript:', 'data:', 'vbscript:', 'blob:')
    .chain((scheme) =>
      fc.tuple(
        ...[...scheme].flatMap((char) => [noise, fc.constantFrom(char, char.toUpperCase())]),
      ),
    )
  fc.assert(
    fc.property(spelling, fc.constantFrom('alert(1)//', '//x/%0aalert(1)'), (parts, rest) => {
      const link = safeAppLink(parts.join('') + rest)
      expect(link && new URL(link, 'https://app.example').protocol).toBeUndefined()
    }),
    { seed: 5, numRuns: 500 },
  )
})

test.each([
  ['example://', 'example://wc?uri=wc%3Aa%402%3Fk%3D1'],
  ['example:', 'example://wc?uri=wc%3Aa%402%3Fk%3D1'],
  ['example://wc', 'example://wc?uri=wc%3Aa%402%3Fk%3D1'],
  ['example://main', 'example://main/wc?uri=wc%3Aa%402%3Fk%3D1'],
  ['https://example.app/', 'https://example.app/wc?uri=wc%3Aa%402%3Fk%3D1'],
  ['https://example.app/wc/', 'https://example.app/wc?uri=wc%3Aa%402%3Fk%3D1'],
])('%s takes a pairing at %s', (base, link) => {
  expect(pairingLink(base, 'wc:a@2?k=1')).toBe(link)
})

test('browse links come out as in the wallets’ own examples', () => {
  const link = (id: string, page: string) =>
    browseLink(knownWallets.find((wallet) => wallet.id === id)?.browse_link as string, page)
  expect(link('metamask', 'https://app.uniswap.org')).toBe(
    'https://link.metamask.io/dapp/app.uniswap.org',
  )
  expect(link('phantom', 'https://magiceden.io/item')).toBe(
    'https://phantom.app/ul/browse/https%3A%2F%2Fmagiceden.io%2Fitem?ref=https%3A%2F%2Fmagiceden.io',
  )
  expect(link('coinbase', 'https://a.example/@b?c=1&d=2')).toBe(
    'https://go.cb-w.com/dapp?cb_url=https%3A%2F%2Fa.example%2F%40b%3Fc%3D1%26d%3D2',
  )
})

test('every built-in wallet survives the checks that a stranger’s listing gets', () => {
  expect(new Set(knownWallets.map(({ id }) => id)).size).toBe(knownWallets.length)
  expect(knownWallets.length).toBeGreaterThanOrEqual(25)
  for (const wallet of knownWallets) expect(parseListing(wallet)).toEqual(wallet)
})
