export { type Gateway, type GatewayFailure, type GatewayRequest, gateway } from './gateway.ts'
export type { PagedList, PagedLists } from './paged.ts'
export { type RemoteFeatures, remoteFeatures } from './remote-features.ts'
