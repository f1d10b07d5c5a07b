export type { OutboxRequest } from '../record.ts'
export { walletRequests } from '../requests.ts'
export type { TrackedTransaction, TransferSummary } from './record.ts'
export { type Transactions, transactions } from './tracker.ts'
