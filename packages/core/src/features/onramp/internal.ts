// For Latchkey's own packages, which are released together. Nothing here is promised to apps.
export { findPurchases } from './top-up.ts'
