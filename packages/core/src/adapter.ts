// For authors of adapters and connectors.

export { exactAmount } from './base/amount/write-amount.ts'
export { refusal } from './base/refusal.ts'
export type { StorageRecord } from './base/storage/storage.ts'
export { abortError, bounded, loaded } from './base/wait.ts'
export type {
  Ledger,
  LedgerScope,
  PreparedTransfer,
  RecipientWarning,
  TransferParams,
} from './contracts/ledger.ts'
export {
  type ConnectionStore,
  createConnectionStore,
} from './kernel/connection/connection-store.ts'
