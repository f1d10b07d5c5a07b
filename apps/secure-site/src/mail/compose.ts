import type { Call } from '../http/route.ts'
import { type Messages, messagesIn } from '../messages/language.ts'
import { letterLook } from '../projects/brand.ts'
import type { Letter } from './mailer.ts'

/**
 * Writes a letter in the language of the browser that caused it. That may be a stranger's, who
 * could pick one that the reader does not know, so the English always goes with it.
 */
export function compose(call: Call, write: (messages: Messages) => Letter): Letter {
  const { language } = call.browser
  const look = letterLook(call)
  const english = write(messagesIn('en'))
  if (language === 'en') return { ...english, look }
  return {
    ...write(messagesIn(language)),
    language,
    look,
    english: { ...english, look: { ...look, logo: undefined } },
  }
}
