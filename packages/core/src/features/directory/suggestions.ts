import { recentLimit } from '../../base/storage/session.ts'
import type { Wallet } from '../../kernel/connection/list-wallets.ts'
import { contextOf } from '../../kernel/context-of.ts'
import type { Latchkey } from '../../kernel/latchkey.ts'
import type { WalletGroup } from '../../kernel/options.ts'
import { walletDirectory } from './directory.ts'
import type { WalletListing } from './listing.ts'
import { directoryOffer } from './offer.ts'
import { filterListings, isSameWallet } from './query.ts'
import { recentListings } from './recent.ts'
import { directorySource } from './source.ts'

const limits = { featured: 4, recommended: 4 }

/** The listings that join `wallets` in the Connect view. No wallet gets two rows. */
export function suggestListings(
  client: Latchkey,
  wallets: readonly Wallet[],
): Partial<Record<WalletGroup, WalletListing[]>> {
  const context = contextOf(client)
  const source = directorySource(client)
  const { featured, popular } = walletDirectory(client).get()
  const { exclude, chains } = source.scope()
  const offer = directoryOffer(context)
  const shown: (Wallet | WalletListing)[] = wallets.filter(({ group }) => group !== 'walletConnect')

  function take(listings: readonly WalletListing[], limit: number): WalletListing[] {
    const taken: WalletListing[] = []
    for (const wallet of filterListings(listings, { exclude, chains })) {
      const reachable = offer === 'all' || (offer && wallet.browse_link)
      if (taken.length >= limit || !reachable) continue
      if (shown.some((other) => other.id === wallet.id || isSameWallet(other, wallet))) continue
      taken.push(wallet)
      shown.push(wallet)
    }
    return taken
  }

  const recentRows = wallets.filter(({ group }) => group === 'recent').length
  return {
    recent: take(recentListings(context.storage), recentLimit - recentRows),
    featured: take(featured, limits.featured),
    custom: take(source.custom, Number.POSITIVE_INFINITY),
    // They only fill a short list.
    recommended: take(popular, limits.recommended - shown.length),
  }
}
