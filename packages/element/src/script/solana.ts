export { solanaAdapter } from '@latchkey/adapter-solana'
