// For Latchkey's own packages, which are released together. Nothing here is promised to apps.

export { readPrice } from '../../data/api/price.ts'
export { swapDraft } from './draft.ts'
export { type FoundSwapToken, findSwapToken } from './find-token.ts'
export { describeSwap } from './swap.ts'
export { findTopUp } from './top-up.ts'
export { type QuoteAnswer, watchQuote } from './watch-quote.ts'
