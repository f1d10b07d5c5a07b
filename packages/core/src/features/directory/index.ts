// For Latchkey's own views and its gateway. Nothing here is promised to apps.
export { createWalletDirectory, listingAt, walletDirectory } from './directory.ts'
export { knownWallets } from './known-wallets.ts'
export { parseListing, parseListings } from './listing.ts'
export { filterListings, identities, isSameWallet } from './query.ts'
export { suggestListings } from './suggestions.ts'
