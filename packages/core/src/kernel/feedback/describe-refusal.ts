import { refusalMessages } from '../../base/messages/refusals.ts'
import { translate } from '../../base/messages/translate.ts'
import { readNodeRefusal } from '../../base/node-refusal.ts'
import type { RefusalCause } from '../../base/refusal.ts'
import type { Context } from '../context.ts'
import { describeError } from './describe-error.ts'

/** As `describeError`, with the exact reason where the error is a refusal. */
export function describeRefusal(context: Context, error: unknown): string {
  const { code, cause } = (error ?? {}) as { code?: string; cause?: RefusalCause }
  const { reason, values } = (code === 'WALLET_ERROR' && readNodeRefusal(error)) || cause || {}
  return reason && `refusal.${reason}` in refusalMessages
    ? translate(context, refusalMessages, `refusal.${reason}`, values)
    : describeError(context, error)
}
