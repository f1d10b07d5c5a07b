export { ethersAdapter } from '@latchkey/adapter-ethers'
export { createLatchkey, formatAmount, LatchkeyError, parseAmount } from '@latchkey/core'
export { mountLatchkey } from '../index.ts'
