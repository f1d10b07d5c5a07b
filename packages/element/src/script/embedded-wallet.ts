export { embeddedWallet } from '@latchkey/frame'
