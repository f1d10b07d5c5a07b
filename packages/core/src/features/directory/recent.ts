import { recentLimit } from '../../base/storage/session.ts'
import type { Storage, StorageRecord } from '../../base/storage/storage.ts'
import { parseListings, type WalletListing } from './listing.ts'

/** Whole listings, so that a recent wallet is offered without asking the gateway. */
const record: StorageRecord<WalletListing[]> = {
  name: 'recentWallets',
  version: 1,
  parse: (data) => parseListings(data).slice(0, recentLimit),
}

export function recentListings(storage: Storage): WalletListing[] {
  return storage.read(record) ?? []
}

export function rememberListing(storage: Storage, wallet: WalletListing): void {
  const others = recentListings(storage).filter(({ id }) => id !== wallet.id)
  // The chains can run to hundreds, and the storage may be a cookie.
  const chains = wallet.chains && [...new Set(wallet.chains.map((id) => id.replace(/:.*/, '')))]
  storage.write(record, [{ ...wallet, chains }, ...others].slice(0, recentLimit))
}
