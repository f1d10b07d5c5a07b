// For the secure site and the gateway, which sign and check sessions.
export { grantSchema, pciSchema, permissionRequestSchema } from '../../data/api/schemas/sessions.ts'
export { delegationManager } from './caveats.ts'
export { toDelegations } from './delegation.ts'
export { isRevoked, readSessionState } from './state.ts'
export type { Grant } from './types.ts'
