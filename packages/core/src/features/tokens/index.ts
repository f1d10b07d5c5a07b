export { type Portfolio, type TokenBalances, tokenBalances } from './balances.ts'
export { fiatValue, type HeldToken } from './merge.ts'
export { type Nft, nfts } from './nfts.ts'
