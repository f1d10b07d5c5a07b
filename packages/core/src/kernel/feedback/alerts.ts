import { alertMessages } from '../../base/messages/alerts.ts'
import { translate } from '../../base/messages/translate.ts'
import type { Context } from '../context.ts'

export type AlertKind =
  | 'networkNotFound'
  | 'invalidConfiguration'
  | 'embeddedWalletUnreachable'
  | 'embeddedWalletTimeout'
  | 'sessionExpired'
  | 'invalidProjectId'
  | 'missingProjectId'

/** A fault in the app's set-up. Its developer reads the long text; a visitor at most the short. */
export interface Alert {
  kind: AlertKind
  shortMessage: string
  longMessage: string
}

/** Logs the alert, and shows it in the modal when `debug` is on. */
export function raiseAlert(context: Context, kind: AlertKind): void {
  const { state, logger } = context
  if (state.alert?.kind === kind) return
  const shortMessage = translate(context, alertMessages, `alert.${kind}`)
  const longMessage = translate(context, alertMessages, `alert.${kind}.detail`)
  state.alert = { kind, shortMessage, longMessage }
  logger.log('error', `${shortMessage}. ${longMessage}`)
}

/** The alert that a relay's or a server's refusal stands for. */
export function alertForRefusal(message: string): AlertKind | undefined {
  if (/origin not allowed/i.test(message)) return 'invalidConfiguration'
  if (/not yet valid/i.test(message)) return 'sessionExpired'
  if (/invalid key/i.test(message)) return 'invalidProjectId'
  return undefined
}
