// For Latchkey's own packages, which are released together. Nothing here is promised to apps.
export { sendConfirmation } from './confirmation.ts'
export { sendDraft } from './draft.ts'
export { describeTransfer } from './send.ts'
