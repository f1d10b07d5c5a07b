import { loaded } from '../base/wait.ts'

/** An app that only signs never needs the outbox's code for spending. */
export const loadSpending = (): Promise<typeof import('./client-actions.ts')> =>
  loaded(import('./client-actions.ts'))
