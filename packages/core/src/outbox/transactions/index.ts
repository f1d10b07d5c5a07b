export type { TrackedTransaction, TransferSummary } from './record.ts'
export { type Transactions, transactions } from './tracker.ts'
