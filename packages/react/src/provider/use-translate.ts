import type { Messages } from '@latchkey/core'
import { type MessageValues, translate } from '@latchkey/core/internal'
import { useCore, useLatchkeyState } from './context.ts'

export type Translator<Key extends keyof Messages> = (key: Key, values?: MessageValues) => string

/** Takes a slice of the catalogue, or several spread into one. */
export function useTranslate<Key extends keyof Messages>(
  slice: Readonly<Record<Key, string>>,
): Translator<Key> {
  const core = useCore()
  useLatchkeyState((state) => state.language)
  return (key, values) => translate(core, slice, key, values)
}
