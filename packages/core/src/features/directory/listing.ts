import { safeImageUrl } from '../../base/url.ts'
import { safeAppLink, safeWebLink } from './links.ts'

/** A wallet in the directory. The field names are those of the gateway's `/getWallets`. */
export interface WalletListing {
  readonly id: string
  readonly name: string
  /** As its extension announces it (EIP-6963). */
  readonly rdns?: string | undefined
  /** CAIP-2 ids, or bare namespaces such as `eip155`. Left out, it is offered on every network. */
  readonly chains?: readonly string[] | undefined
  /** A picture on the gateway. */
  readonly image_id?: string | undefined
  readonly image_url?: string | undefined
  /** Where `wc?uri=…` is appended, such as `example://` or `https://example.app`. */
  readonly mobile_link?: string | undefined
  readonly desktop_link?: string | undefined
  readonly webapp_link?: string | undefined
  /** Opens a page in the wallet's own browser. `{url}`, `{origin}` and `{page}` are filled in. */
  readonly browse_link?: string | undefined
  readonly homepage?: string | undefined
  readonly app_store?: string | undefined
  readonly play_store?: string | undefined
  readonly badge_type?: string | undefined
}

const text = (value: unknown): string | undefined =>
  typeof value === 'string' && value.trim() && value.length <= 128 ? value.trim() : undefined

/** Listings come from strangers. A link that is not safe to open is dropped; so is a nameless entry. */
export function parseListing(input: unknown): WalletListing | undefined {
  const raw = (input ?? {}) as Record<keyof WalletListing, unknown>
  const id = text(raw.id)
  const name = text(raw.name)
  if (!id || !name) return undefined
  return {
    id,
    name,
    rdns: text(raw.rdns),
    chains: Array.isArray(raw.chains)
      ? raw.chains.flatMap((chain) => text(chain) ?? [])
      : undefined,
    image_id: text(raw.image_id),
    image_url: safeImageUrl(raw.image_url),
    mobile_link: safeAppLink(raw.mobile_link),
    desktop_link: safeAppLink(raw.desktop_link),
    webapp_link: safeWebLink(raw.webapp_link),
    browse_link: safeAppLink(raw.browse_link),
    homepage: safeWebLink(raw.homepage),
    app_store: safeWebLink(raw.app_store),
    play_store: safeWebLink(raw.play_store),
    badge_type: text(raw.badge_type),
  }
}

/** Reads a list of wallets from outside, and drops the entries that are not valid. */
export function parseListings(input: unknown): WalletListing[] {
  return (input as unknown[]).flatMap((item) => parseListing(item) ?? [])
}
