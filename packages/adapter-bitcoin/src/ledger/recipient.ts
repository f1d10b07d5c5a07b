import type { Network } from '@latchkey/core'
import { type Ledger, refusal } from '@latchkey/core/adapter'
import { readDecimal, readPaymentLink } from '@latchkey/core/links/internal'
import { formatOf } from '../networks.ts'
import { decodeAddress, type ParsedAddress } from '../transactions/address.ts'

/** As `parseAddress`, with reasons that are fit for a visitor. */
export function readAddress(text: string, network: Network): ParsedAddress {
  const parsed = decodeAddress(text, formatOf(network))
  if (parsed) return parsed
  const reason = decodeAddress(text) ? 'otherNetworkUnnamed' : 'addressFormat'
  throw refusal('INVALID_ADDRESS', reason, { network: network.name })
}

/** An address: bare, in CAIP-10, or in a BIP-21 link. */
export function parseRecipient(
  text: string,
  scope: { network: Network; networks: readonly Network[] },
): ReturnType<NonNullable<Ledger['parseRecipient']>> {
  const { target, isLink, query } = readPaymentLink(text, scope)
  // QR codes are smaller in capitals.
  const lower = new URLSearchParams([...query].map(([key, value]) => [key.toLowerCase(), value]))
  // Without an address it offers only other ways to pay, such as Lightning.
  if (isLink && (!target || [...lower.keys()].some((key) => key.startsWith('req-'))))
    throw refusal('UNSUPPORTED', 'requestUnsupported')
  const amount = readDecimal(lower)
  return { to: readAddress(target, scope.network).address, ...(amount && { token: null, amount }) }
}
