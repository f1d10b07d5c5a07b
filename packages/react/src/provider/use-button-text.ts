import { buttonMessages } from '@latchkey/core/messages/buttons'
import { useCore, useLatchkeyState } from './context.ts'

/** `useTranslate` for what shows before the first click, where there is nothing to fill in. */
export function useButtonText(): (key: keyof typeof buttonMessages) => string {
  const { wording } = useCore()
  useLatchkeyState((state) => state.language)
  return (key) => wording(buttonMessages, key)
}
