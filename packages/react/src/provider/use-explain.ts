import type { LatchkeyError, Messages } from '@latchkey/core'
import { describeRefusal, type MessageValues, translate } from '@latchkey/core/internal'
import { useCore } from './context.ts'

/** Words a failure: by the slice's own `….error.CODE` string where it has one, else as everywhere. */
export function useExplain<Key extends keyof Messages>(
  slice: Readonly<Record<Key, string>>,
): (error: unknown, values?: MessageValues) => string {
  const core = useCore()
  return (error, values) => {
    const ending = `.error.${(error as LatchkeyError | undefined)?.code}`
    const key = Object.keys(slice).find((name) => name.endsWith(ending))
    return key ? translate(core, slice, key as Key, values) : describeRefusal(core, error)
  }
}
