// For Latchkey's own packages, which are released together. Nothing here is promised to apps.
export { swapDraft } from './draft.ts'
export { describeSwap } from './swap.ts'
export { findTopUp } from './top-up.ts'
