export { sessionCall } from './session-call.ts'
export type { GrantParams, PermissionInput } from './sessions.ts'
export { grantPermissions, listSessions, revokeSession } from './sessions.ts'
export type { ListedSession, Permission, SmartSession } from './types.ts'
