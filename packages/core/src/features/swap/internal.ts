// For Latchkey's own packages, which are released together. Nothing here is promised to apps.
export { swapDraft } from './draft.ts'
export { type FoundSwapToken, findSwapToken, readPrice } from './find-token.ts'
export { describeSwap } from './swap.ts'
export { findTopUp } from './top-up.ts'
