import type { Device } from '../../base/device.ts'
import type { WalletListing } from './listing.ts'

/** Wallets invent their own schemes, so no list of good ones exists. These run code or read files. */
const browserSchemes =
  /^(javascript|vbscript|data|blob|file|filesystem|about|view-source|jar|intent|chrome(-.*)?|ms-.*|search-ms):/i

/** The URL if it is a web page or a link into an app. */
export function safeAppLink(url: unknown): string | undefined {
  // Browsers skip blanks and control characters inside a scheme, so none are let through.
  if (typeof url !== 'string' || !/^[a-z][a-z\d+.-]*:[!-~]{0,2000}$/i.test(url)) return undefined
  return browserSchemes.test(url) ? undefined : url
}

export function safeWebLink(url: unknown): string | undefined {
  const link = safeAppLink(url)
  return link && /^https?:\/\//i.test(link) ? link : undefined
}

/** The link that hands a pairing URI to a wallet. */
export function pairingLink(base: string, uri: string): string {
  return `${walletPath(base)}?uri=${encodeURIComponent(uri)}`
}

/** Where a wallet takes WalletConnect's links. Directories give it with and without the `wc`. */
export function walletPath(base: string): string {
  if (/\/wc\/?$/.test(base)) return base.replace(/\/$/, '')
  return base.endsWith('/') ? `${base}wc` : `${base}${base.endsWith(':') ? '//' : '/'}wc`
}

/** The link that opens `page` in a wallet's own browser. */
export function browseLink(template: string, page: string): string {
  const values: Record<string, string> = {
    url: encodeURIComponent(page),
    origin: encodeURIComponent(new URL(page).origin),
    page: page.replace(/^https?:\/\//, ''),
  }
  return template.replace(/\{(url|origin|page)\}/g, (_, name) => values[name] as string)
}

/** Where to get a wallet: this device's app store, or else its maker's site. */
export function installLink(wallet: WalletListing, device: Device): string | undefined {
  const stores = { ios: wallet.app_store, android: wallet.play_store, desktop: undefined }
  return stores[device] ?? wallet.homepage
}
