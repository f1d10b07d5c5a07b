export type { Call, CallsProgress, CallsResult } from '../../contracts/calls.ts'
export { type CallsMode, getCallsMode } from './mode.ts'
export { type SendCallsParams, sendCalls } from './send-calls.ts'
export { type CallsStatus, getCallsStatus } from './status.ts'
