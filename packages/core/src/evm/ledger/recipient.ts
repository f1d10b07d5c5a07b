import { expectNetwork, type LinkScope, readPaymentLink, single } from '../../base/payment-link.ts'
import { refusal } from '../../base/refusal.ts'
import type { PastedRecipient } from '../../contracts/ledger.ts'
import type { Network } from '../../contracts/network.ts'
import { parseAddress } from './address.ts'

/** ERC-3770's prefixes, which Safe puts before an address that is copied from it. */
const shortNames: Readonly<Record<string, number>> = {
  eth: 1,
  oeth: 10,
  bnb: 56,
  gno: 100,
  unichain: 130,
  matic: 137,
  pol: 137,
  zksync: 324,
  base: 8453,
  arb1: 42161,
  celo: 42220,
  avax: 43114,
  linea: 59144,
  basesep: 84532,
  'arb-sep': 421614,
  scr: 534352,
  sep: 11155111,
  opsep: 11155420,
}

function unreadable(): never {
  throw refusal('INVALID_INPUT', 'requestUnreadable')
}

/** EIP-681 writes whole numbers with exponents, as in `2.014e18`. Some wallets write hex. */
function readInteger(text: string): bigint {
  if (/^0x[\da-f]{1,64}$/i.test(text)) return BigInt(text)
  // A query reads the plus sign of `1e+18` as a space.
  const [, whole = '', fraction = '', exponent = '0'] =
    /^[+ ]?(\d{0,78})(?:\.(\d{1,78}))?(?:e[+ ]?(\d{1,2}))?$/i.exec(text) ?? []
  if (!whole && !fraction) unreadable()
  const scaled = BigInt(whole + fraction) * 10n ** BigInt(exponent)
  const unit = 10n ** BigInt(fraction.length)
  if (scaled % unit || (scaled / unit) >> 256n) unreadable()
  return scaled / unit
}

/** An address or a name: bare, in CAIP-10 or ERC-3770, or in an EIP-681 link. */
export function parseRecipient(
  text: string,
  scope: LinkScope & { network: Network },
): PastedRecipient {
  const { target, isLink, query } = readPaymentLink(text, scope)
  const addressOrName = (part: string): string =>
    /^[^:/@?]+$/.test(part) && part.includes('.') ? part : parseAddress(part, scope.network)
  const amountIn = (name: string): PastedRecipient['amount'] => {
    const given = single(query, name)
    const base = given ? readInteger(given) : 0n
    return base ? { base } : undefined
  }
  if (!isLink) {
    const [, prefix, address = target] = /^([\w-]{1,20}):(0x\w{40})$/.exec(target) ?? []
    // A prefix that is not known may be any chain's, so it is never just dropped.
    if (prefix && !Object.hasOwn(shortNames, prefix))
      throw refusal('INVALID_ADDRESS', 'addressPrefix', { prefix })
    if (prefix) expectNetwork(scope, `eip155:${shortNames[prefix]}`)
    return { to: addressOrName(address) }
  }

  const [, subject = '', chain, method] =
    /^(?:pay-)?([^@/]*)(?:@(\d{1,20}|0x[\da-f]{1,16}))?(?:\/(\w*))?$/i.exec(target) ?? unreadable()
  if (chain) expectNetwork(scope, `eip155:${BigInt(chain)}`)
  const value = amountIn('value')
  if (query.has('data') || (method && (method !== 'transfer' || value)))
    throw refusal('UNSUPPORTED', 'requestUnsupported')
  if (!method && (query.has('address') || query.has('uint256'))) unreadable()
  if (!method) return { to: addressOrName(subject), ...(value && { token: null, amount: value }) }
  // Here the link's own address is the token's, and paying that one would lose the funds.
  return {
    to: addressOrName(single(query, 'address') ?? unreadable()),
    token: parseAddress(subject, scope.network),
    amount: amountIn('uint256'),
  }
}
