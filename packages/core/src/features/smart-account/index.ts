export { moveEverything } from './move-everything.ts'
export { getSmartAccount, type SmartAccount } from './smart-account.ts'
