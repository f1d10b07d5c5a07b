import { expect, test } from 'vitest'
import { buttonMessages } from '../src/base/messages/buttons.ts'
import { fillMessage } from '../src/base/messages/translate.ts'
import { translate } from '../src/internal.ts'
import { setUp } from './client.ts'

const slices = Object.values(import.meta.glob('../src/base/messages/*.ts', { eager: true }))
const english = Object.assign(
  {},
  ...slices.flatMap(Object.values).filter((item) => typeof item === 'object'),
)
const locales = Object.entries(
  import.meta.glob('../src/base/locales/*.ts', { eager: true, import: 'messages' }),
)
const valuesOf = (text) => [...text.matchAll(/\{(\w+)\}/g)].map(([, name]) => name).sort()

test('there are at least 20 translations', () => expect(locales.length).toBeGreaterThanOrEqual(20))

test.each(locales)(
  '%s fills in the same values as the English, and can be loaded',
  async (path, messages) => {
    for (const [key, text] of Object.entries(messages))
      expect(valuesOf(text), key).toEqual(valuesOf(english[key]))
    const { client, core } = setUp()
    await client.setLocale({ locale: /([\w-]+)\.ts$/.exec(path)[1] })
    expect(translate(core, buttonMessages, 'button.connect')).toBe(messages['button.connect'])
  },
)

test.each([
  ['pt-BR', 'pt'],
  ['zh-TW', 'zh-Hant'],
  ['zh', 'zh-Hans'],
  ['en-GB', 'en'],
  ['cy', 'en'],
])('%s is shown in %s', async (locale, tag) => {
  const { client } = setUp()
  await client.setLocale({ locale })
  expect(client.getState()).toMatchObject({ locale, language: { tag } })
})

test('the last locale asked for wins, and the app’s own words outrank it', async () => {
  const { client, core } = setUp({ messages: { 'button.close': 'Ours' } })
  await Promise.all([client.setLocale({ locale: 'ja' }), client.setLocale({ locale: 'en' })])
  expect(translate(core, buttonMessages, 'button.connect')).toBe('Connect wallet')
  await client.setLocale({ locale: 'de' })
  expect(translate(core, buttonMessages, 'button.close')).toBe('Ours')
})

test('a malformed locale is refused', () => {
  expect(() => setUp({ locale: 'en_US' })).toThrow('a tag such as pt-BR')
})

test('plurals follow the locale', () => {
  const text = '{count} {count:one=plik|few=pliki|other=plików}'
  expect([1, 3, 5].map((count) => fillMessage(text, { count }, 'pl'))).toEqual([
    '1 plik',
    '3 pliki',
    '5 plików',
  ])
})
