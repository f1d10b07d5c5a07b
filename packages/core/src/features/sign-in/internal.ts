// For Latchkey's own packages, which are released together. Nothing here is promised to apps.
export type { SiwxBackend } from '../../contracts/sign-in.ts'
export { signInFlow } from './flow.ts'
export { findSession } from './state.ts'
