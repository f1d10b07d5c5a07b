import type { Messages } from './catalogue.ts'
import type { Language } from './language.ts'

export type MessageValues = Readonly<Record<string, string | number | undefined>>

/** Fills `{name}`, and picks a plural form from `{count:one=request|other=requests}`. */
export function fillMessage(
  text: string,
  values: MessageValues | undefined,
  locale = 'en',
): string {
  return text.replace(/\{(\w+)(?::([^}]+))?\}/g, (whole, name, forms?: string) => {
    const value = values?.[name]
    if (!forms) return String(value ?? whole)
    const byCategory = Object.fromEntries(forms.split('|').map((form) => form.split('=')))
    return byCategory[new Intl.PluralRules(locale).select(Number(value))] ?? byCategory.other
  })
}

/** Takes the feature's own slice, so that its English loads with the feature and not before. */
export function translate<Key extends keyof Messages>(
  { wording, state }: Pick<Language, 'wording'> & { state: { locale: string } },
  slice: Readonly<Record<Key, string>>,
  key: Key,
  values?: MessageValues,
): string {
  return fillMessage(wording(slice, key), values, state.locale)
}
