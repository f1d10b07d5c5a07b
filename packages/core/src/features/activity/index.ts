export { activity } from './activity.ts'
export {
  type ActivityApproval,
  type ActivityEntry,
  type ActivityTransfer,
  withTracked,
} from './entry.ts'
