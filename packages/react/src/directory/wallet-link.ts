import type { WalletListing } from '@latchkey/core'
import { browseLink, pairingLink } from '@latchkey/core/pairing'
import { useWays } from '../pairing/use-pairing.ts'

/** The attributes of an `<a>` that opens a wallet's app. */
export interface WalletLink {
  href: string
  /** Notes the wallet, so that later requests open it too. */
  onClick(): void
}

/** On a phone: into the app with the pairing `uri`, or else into the wallet's own browser. */
export function useWalletLink(
  uri: string | undefined,
): (wallet: WalletListing) => WalletLink | undefined {
  const { waysTo, follow } = useWays()
  return (wallet) => {
    const [best] = waysTo(wallet)
    if (best?.way === 'browse') return { href: browseLink(best.link, location.href), onClick() {} }
    if (best?.way !== 'mobile' || !uri) return undefined
    return {
      href: pairingLink(best.link, uri),
      onClick: () => follow(wallet, best.link),
    }
  }
}
