import type { LatchkeyError } from '../../base/error.ts'
import { errorMessages } from '../../base/messages/errors.ts'
import { translate } from '../../base/messages/translate.ts'
import type { Context } from '../context.ts'

/** The sentence that a visitor reads for a failure. */
export function describeError(context: Context, error: unknown): string {
  const key = `error.${(error as LatchkeyError | undefined)?.code}`
  return translate(
    context,
    errorMessages,
    key in errorMessages ? (key as keyof typeof errorMessages) : 'error.unknown',
  )
}
