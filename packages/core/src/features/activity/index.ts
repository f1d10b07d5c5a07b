export { activity } from './activity.ts'
export { type ActivityEntry, type ActivityTransfer, withTracked } from './entry.ts'
