import { type ErrorCode, LatchkeyError } from './error.ts'
import { refusalMessages } from './messages/refusals.ts'
import { fillMessage, type MessageValues } from './messages/translate.ts'

type Reason = keyof typeof refusalMessages extends `refusal.${infer Name}` ? Name : never

export interface RefusalCause {
  reason?: Reason
  values?: MessageValues
}

/** An error whose message is fit for a visitor. Its `cause` names the reason, for translating. */
export function refusal(code: ErrorCode, reason: Reason, values?: MessageValues): LatchkeyError {
  const message = fillMessage(refusalMessages[`refusal.${reason}`], values)
  return new LatchkeyError(code, message, { cause: { reason, values } })
}
