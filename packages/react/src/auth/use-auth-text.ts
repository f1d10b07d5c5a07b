import type { LatchkeyError } from '@latchkey/core'
import { authMessages } from '@latchkey/core/messages/auth'
import { errorMessages } from '@latchkey/core/messages/errors'
import { modalMessages } from '@latchkey/core/messages/modal'
import { useLatchkeyState } from '../provider/context.ts'
import { type Translator, useTranslate } from '../provider/use-translate.ts'

const messages = { ...errorMessages, ...modalMessages, ...authMessages }

export function useAuthText(): {
  t: Translator<keyof typeof messages>
  explain(error: LatchkeyError): string
} {
  const locale = useLatchkeyState((state) => state.locale)
  const t = useTranslate(messages)
  return {
    t,
    explain(error) {
      const keys = [`auth.error.${error.code}`, `error.${error.code}`]
      const key = keys.find((one) => one in messages) ?? 'error.unknown'
      const seconds = (error.cause as { retryAfter?: number } | undefined)?.retryAfter ?? 60
      const format = new Intl.RelativeTimeFormat(locale)
      const when =
        seconds > 90
          ? format.format(Math.ceil(seconds / 60), 'minute')
          : format.format(seconds, 'second')
      return t(key as keyof typeof messages, { when })
    },
  }
}
