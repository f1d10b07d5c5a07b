// For Latchkey's own packages, which are released together. Nothing here is promised to apps.
export type { Next } from './earlier.ts'
export { earlierRequests, noteWarned, repeatQuestion } from './repeat.ts'
export { spend } from './spend.ts'
