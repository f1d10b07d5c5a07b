import { shortenAddress } from '../../base/format.ts'
import { addressKey, cleanLabel } from '../../base/labels.ts'
import { safeImageUrl } from '../../base/url.ts'
import type { TokenBalance } from '../../contracts/ledger.ts'

/** A token that an account holds. */
export interface HeldToken extends TokenBalance {
  /** The network's currency, or on the app's or the gateway's list. Anyone can mint a "USDC". */
  readonly verified: boolean
}

export type FoundToken = TokenBalance & { verified?: boolean; spam?: boolean }

/** In US dollars, for display and sorting only. */
export function fiatValue({ value, decimals, price }: TokenBalance): number | undefined {
  return price === undefined ? undefined : (Number(value) / 10 ** decimals) * price
}

/** An index adds tokens, names and prices. Where a node was read too, its figures win. */
export function mergeTokens(
  onChain: readonly TokenBalance[],
  indexed: readonly FoundToken[],
  listed: ReadonlySet<string>,
): HeldToken[] {
  const all = new Map(indexed.map((token) => [addressKey(token.address), token]))
  for (const token of onChain) {
    const known = all.get(addressKey(token.address))
    all.set(addressKey(token.address), {
      ...known,
      ...token,
      name: token.name || (known?.name ?? ''),
      symbol: token.symbol || (known?.symbol ?? ''),
      iconUrl: token.iconUrl ?? known?.iconUrl,
    })
  }
  const held: HeldToken[] = []
  for (const [key, { spam, address, value, decimals, price, ...token }] of all) {
    const own = !key || listed.has(key)
    if (!own && (spam || !value || decimals < 1 || decimals > 255)) continue
    const symbol = cleanLabel(token.symbol, 16) || shortenAddress(address ?? '')
    const name = cleanLabel(token.name, 64) || symbol
    const iconUrl = safeImageUrl(token.iconUrl)
    const verified = own || token.verified === true
    held.push({ address, name, symbol, decimals, value, price, iconUrl, verified })
  }
  return held.sort(
    (a, b) =>
      +!b.address - +!a.address ||
      +!a.value - +!b.value ||
      (fiatValue(b) ?? 0) - (fiatValue(a) ?? 0) ||
      +b.verified - +a.verified ||
      a.symbol.localeCompare(b.symbol),
  )
}
