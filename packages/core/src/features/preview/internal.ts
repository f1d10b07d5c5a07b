// For Latchkey's own packages, which simulate with no client.
export { toAllowance } from '../../evm/preview/events.ts'
export { previewEvm } from '../../evm/preview/preview.ts'
export { readRevert } from '../../evm/preview/revert.ts'
export { previewSolana } from './solana.ts'
