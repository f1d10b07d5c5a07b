import { walletKey } from '../../kernel/connection/connectors.ts'
import type { WalletListing } from './listing.ts'

export interface ListingQuery {
  search?: string | undefined
  /** Only these ids. Empty means all. */
  include?: readonly string[] | undefined
  exclude?: readonly string[] | undefined
  /** CAIP-2 ids, of which a wallet has to serve one. */
  chains?: readonly string[] | undefined
  badge_type?: string | undefined
}

const fold = (text: string): string =>
  text
    .normalize('NFKD')
    .replace(/[\p{M}\s]/gu, '')
    .toLowerCase()

/** The gateway and the page filter alike. A search puts the names that start with it first. */
export function filterListings(
  listings: readonly WalletListing[],
  { search = '', include, exclude, chains, badge_type }: ListingQuery,
): WalletListing[] {
  const wanted = new Set(chains?.flatMap((id) => [id, id.split(':')[0]]))
  const found = listings.filter(
    (wallet) =>
      (!include?.length || include.includes(wallet.id)) &&
      !exclude?.includes(wallet.id) &&
      (!badge_type || wallet.badge_type === badge_type) &&
      (!wanted.size || !wallet.chains?.length || wallet.chains.some((id) => wanted.has(id))),
  )
  const text = fold(search)
  if (!text) return found
  return found
    .map((wallet) => ({ wallet, at: fold(wallet.name).indexOf(text) }))
    .filter(({ at }) => at >= 0)
    .sort((a, b) => Math.sign(a.at) - Math.sign(b.at))
    .map(({ wallet }) => wallet)
}

type Named = { readonly name: string; readonly rdns?: string | undefined }

/** What tells that two entries are one wallet. Only EVM wallets have an rdns. */
export function identities(wallet: Named): string[] {
  return [`name ${walletKey(wallet)}`, ...(wallet.rdns ? [`rdns ${wallet.rdns}`] : [])]
}

/** Whether two connectors or listings stand for one wallet. */
export function isSameWallet(a: Named, b: Named): boolean {
  return identities(a).some((identity) => identities(b).includes(identity))
}
