export type {
  BalanceChange,
  GrantedApproval,
  Preview,
  PreviewAsset,
} from '../../contracts/preview.ts'
export { type PreviewParams, previewTransaction } from './preview-transaction.ts'
