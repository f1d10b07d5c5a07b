import type { State } from '../../kernel/state.ts'
import { LatchkeyError } from '../error.ts'
import { loaded } from '../wait.ts'
import type { Messages } from './catalogue.ts'

export interface Language {
  /** A message as it is written, for one with nothing to fill in. `translate` fills it. */
  wording<Key extends keyof Messages>(slice: Readonly<Record<Key, string>>, key: Key): string
  /** Numbers and dates change at once; the words follow when their file arrives. */
  setLocale(params: { locale: string }): Promise<void>
}

export function checkLocale(locale: string): string {
  try {
    return new Intl.Locale(locale).toString()
  } catch {
    throw new LatchkeyError('INVALID_INPUT', `\`locale\` is a tag such as pt-BR, not "${locale}"`)
  }
}

export function createLanguage(state: State, overrides: Partial<Messages> | undefined): Language {
  let words: Partial<Messages> | undefined
  return {
    wording: (slice, key) => overrides?.[key] ?? words?.[key] ?? slice[key],
    async setLocale(params) {
      const locale = checkLocale(params.locale)
      state.locale = locale
      const next = /^en\b/.test(locale)
        ? undefined
        : await loaded(import('./find-locale.ts').then(({ loadLocale }) => loadLocale(locale)))
      if (state.locale !== locale) return
      // An app that brings its own strings is taken to have written them in its locale.
      const tag = next?.language ?? (overrides ? locale : 'en')
      if (words !== next?.messages || tag !== state.language.tag) state.language = { tag }
      words = next?.messages
    },
  }
}
