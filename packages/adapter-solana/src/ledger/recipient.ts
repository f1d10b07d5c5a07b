import type { Network } from '@latchkey/core'
import { type Ledger, refusal } from '@latchkey/core/adapter'
import { readDecimal, readPaymentLink, single } from '@latchkey/core/links/internal'
import { isAddress } from '@solana/kit'

export function parseAddress(text: string, network: Network): string {
  const address = text.trim()
  if (/^[1-9A-HJ-NP-Za-km-z]{32,44}$/.test(address) && isAddress(address)) return address
  throw refusal('INVALID_ADDRESS', 'addressFormat', { network: network.name })
}

/** An address: bare, in CAIP-10, or in a Solana Pay transfer request. */
export function parseRecipient(
  text: string,
  scope: { network: Network; networks: readonly Network[] },
): ReturnType<NonNullable<Ledger['parseRecipient']>> {
  const { target, isLink, query } = readPaymentLink(text, scope)
  // A transaction request names a server that writes the transaction.
  if (isLink && /^https?(:|%3a)/i.test(target)) throw refusal('UNSUPPORTED', 'requestUnsupported')
  const to = parseAddress(target, scope.network)
  const mint = single(query, 'spl-token')
  const memo = single(query, 'memo')
  const references = query.getAll('reference')
  if (![mint ?? to, ...references].every(isAddress))
    throw refusal('INVALID_INPUT', 'requestUnreadable')
  const amount = readDecimal(query)
  const tag = memo || references.length ? { memo, references } : undefined
  return { to, amount, tag, token: mint ?? (amount || tag ? null : undefined) }
}
