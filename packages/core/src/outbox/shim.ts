import { lazy } from '../base/lazy.ts'

/** An app that only signs never needs the outbox's code for spending. */
export const spending = lazy(async () => (await import('./client-actions.ts')).spendByClient)
