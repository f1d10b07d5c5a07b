import { lazy } from '../base/lazy.ts'

export const later = lazy(() => import('./later.ts'))
