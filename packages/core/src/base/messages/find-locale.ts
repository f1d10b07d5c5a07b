import type { Messages } from './catalogue.ts'

type Loader = () => Promise<{ messages: Partial<Messages> }>

const loaders: Readonly<Record<string, Loader>> = {
  ar: () => import('../locales/ar.ts'),
  de: () => import('../locales/de.ts'),
  es: () => import('../locales/es.ts'),
  fa: () => import('../locales/fa.ts'),
  fr: () => import('../locales/fr.ts'),
  he: () => import('../locales/he.ts'),
  hi: () => import('../locales/hi.ts'),
  id: () => import('../locales/id.ts'),
  it: () => import('../locales/it.ts'),
  ja: () => import('../locales/ja.ts'),
  ko: () => import('../locales/ko.ts'),
  pl: () => import('../locales/pl.ts'),
  pt: () => import('../locales/pt.ts'),
  ru: () => import('../locales/ru.ts'),
  th: () => import('../locales/th.ts'),
  tr: () => import('../locales/tr.ts'),
  uk: () => import('../locales/uk.ts'),
  vi: () => import('../locales/vi.ts'),
  'zh-Hans': () => import('../locales/zh-Hans.ts'),
  'zh-Hant': () => import('../locales/zh-Hant.ts'),
}

/** The closest translation: `pt-BR` gets `pt`, and `zh-TW` gets `zh-Hant`. */
export async function loadLocale(
  locale: string,
): Promise<{ language: string; messages: Partial<Messages> } | undefined> {
  const { language: base, script } = new Intl.Locale(locale).maximize()
  const language = [`${base}-${script}`, base].find((tag) => Object.hasOwn(loaders, tag))
  const found = language && (await loaders[language]?.())
  return found ? { language, messages: found.messages } : undefined
}
