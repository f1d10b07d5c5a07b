import type { Network } from '../contracts/network.ts'
import { safeLinkUrl } from './url.ts'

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
