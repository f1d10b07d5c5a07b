import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { messages } from './index.ts'
import { chooseLanguage, messagesIn } from './language.ts'
import { translations } from './translations.ts'

test.each([
  ['de-CH,de;q=0.9,en;q=0.8', 'de'],
  ['cy, pt-BR;q=0.8', 'pt'],
  ['en-GB,fr;q=0.5', 'en'],
  ['zh-TW', 'zh-Hant'],
  ['*', 'en'],
  [undefined, 'en'],
])('Accept-Language %s gets %s', (header, language) => {
  expect(chooseLanguage(header)).toBe(language)
})

test('any header gets a language that exists', async () => {
  const header = fc.oneof(fc.string(), fc.stringMatching(/^[a-zA-Z,; -]{0,40}$/))
  const known = ['en', ...Object.keys(translations)]
  await fc.assert(
    fc.property(header, (text) => known.includes(chooseLanguage(text))),
    { seed: 1, numRuns: 500 },
  )
})

/** Every string of a catalogue, with each function's arguments shown as `«name»`. */
function spell(value) {
  const argument = (index) =>
    new Proxy(
      {},
      { get: (_, key) => (key === Symbol.toPrimitive ? () => `«#${index}»` : `«#${String(key)}»`) },
    )
  if (typeof value === 'function') return spell(value(...[0, 1, 2, 3].map(argument)))
  return typeof value === 'string' ? [value] : Object.values(value).flatMap(spell)
}

test.each(Object.keys(translations))('%s shows every value that the English does', (language) => {
  const valuesIn = (catalogue) =>
    spell(catalogue).map((text) => text.match(/«#\w+»|undefined/g)?.sort())
  expect(valuesIn(messagesIn(language))).toEqual(valuesIn(messages))
  expect(messagesIn(language).approval.approve).not.toBe(messages.approval.approve)
})

test('every language has every string', () => {
  const paths = (value, path = '') => {
    if (typeof value === 'function') return paths(value({}, {}, {}), path)
    if (typeof value === 'string') return path === 'language' ? [] : [path]
    return Object.entries(value).flatMap(([key, one]) => paths(one, path ? `${path}.${key}` : key))
  }
  for (const [language, translation] of Object.entries(translations))
    expect(Object.keys(translation).sort(), language).toEqual(paths(messages).sort())
})
