import type { Network } from '../contracts/network.ts'
import { safeLinkUrl } from './url.ts'

/** `0x1234…5678`. */
export function shortenAddress(address: string): string {
  const head = address.startsWith('0x') ? 6 : 4
  return address.length > head + 5 ? `${address.slice(0, head)}…${address.slice(-4)}` : address
}

/** The explorer's page for an address or a transaction, keeping a query such as `?cluster=devnet`. */
export function explorerUrl(
  network: Network,
  kind: 'address' | 'tx',
  id: string,
): string | undefined {
  const [base, query] = safeLinkUrl(network.blockExplorers?.default.url)?.split('?') ?? []
  const page = base && `${base.replace(/\/$/, '')}/${kind}/${encodeURIComponent(id)}`
  return page && query ? `${page}?${query}` : page
}
