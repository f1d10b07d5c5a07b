export { bitcoinAdapter } from '@latchkey/adapter-bitcoin'
