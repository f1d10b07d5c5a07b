// For Latchkey's own views, which load it on demand. Nothing here is promised to apps.

export { currentDevice } from '../../base/device.ts'
export { browseLink, installLink, pairingLink, walletPath } from '../directory/links.ts'
export { startPairing } from './start.ts'
