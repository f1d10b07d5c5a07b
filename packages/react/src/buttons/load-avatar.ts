import { lazy } from '../modal/lazy.ts'

/** A visitor with no account never sees one. */
export const avatar = lazy(async () => (await import('./avatar.ts')).Avatar)
