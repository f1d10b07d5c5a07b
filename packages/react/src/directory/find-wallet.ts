import type { LatchkeyOptions, Wallet, WalletListing } from '@latchkey/core'
import { isSameWallet, knownWallets, parseListings } from '@latchkey/core/directory'

/**
 * The wallet that an app means by a name, an id or an rdns, in any case: the one in this browser,
 * or else its listing among the app's own and the built-in ones.
 */
export function findWallet(
  asked: string,
  present: readonly Wallet[],
  options: LatchkeyOptions,
): Wallet | WalletListing | undefined {
  const matches = ({ id, name, rdns }: Wallet | WalletListing): boolean =>
    [id, name, rdns].some((text) => text?.toLowerCase() === asked.toLowerCase())
  const listing = [...parseListings(options.wallets?.custom ?? []), ...knownWallets].find(matches)
  return (
    present.find(matches) ??
    (listing && (present.find((one) => isSameWallet(one, listing)) ?? listing))
  )
}

export const isPresent = (wallet: Wallet | WalletListing): wallet is Wallet =>
  'connectedOn' in wallet
