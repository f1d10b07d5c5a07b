export {
  getSwapReserve,
  getSwapTokens,
  quoteSwap,
  type SwapParams,
  type SwapQuote,
  type SwapToken,
} from './quote.ts'
export { isSwapSent, prepareSwap, type SubmitSwapParams, swap } from './swap.ts'
