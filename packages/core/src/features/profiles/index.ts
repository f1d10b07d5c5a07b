export type { Profile } from '../../contracts/names.ts'
export { type Identities, identities, type ResolvedName } from './profiles.ts'
