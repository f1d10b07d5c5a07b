// For the secure site's server and its recovery script.

export { readToken } from '../site/evm/tokens.ts'
export type { Execution, SmartAccount } from './account.ts'
export {
  decodeCalls,
  deriveSmartAccount,
  encodeCalls,
  isDelegated,
  maxCost,
  operationDigest,
  signOperation,
} from './account.ts'
export { type Ask, hasContracts, isDeployed, readFunds, readNonce, readSetUp } from './chain.ts'
export type { Quote, SmartReview, SmartServices, SponsorRefusal } from './context.ts'
export { draftDirect, encodeDirect } from './direct.ts'
export { type Holdings, listPayouts, listTransfers } from './holdings.ts'
export { currentVersion, delegated, delegatedCode, versions } from './versions.ts'
