import { refusal } from './refusal.ts'

interface Named {
  readonly caipNetworkId: string
  readonly name: string
}

/** Where the visitor is, and the app's other networks, to name the one that a link is for. */
export interface LinkScope {
  network: Named
  networks: readonly Named[]
}

export interface PaymentLink {
  /** What is left without the scheme and the query. A bare address is all target. */
  target: string
  /** Whether it began with the namespace's own scheme. */
  isLink: boolean
  query: URLSearchParams
}

const longest = 4_096

const schemes: ReadonlyMap<string, [namespace: string, name: string]> = /* @__PURE__ */ new Map([
  ['ethereum', ['eip155', 'Ethereum']],
  ['solana', ['solana', 'Solana']],
  ['bitcoin', ['bip122', 'Bitcoin']],
])

/** Bare addresses that can only be another namespace's. Base58 alone could be either of two. */
const shapes: readonly [namespace: string, RegExp][] = [
  ['eip155', /^0x[\da-f]{40}$/i],
  ['bip122', /^(bc|tb|bcrt)1[02-9ac-hj-np-z]{39}([02-9ac-hj-np-z]{20})?$/i],
  ['solana', /^[1-9A-HJ-NP-Za-km-z]{43,44}$/],
]

/** Throws `WRONG_NETWORK` unless `networkId` is where the visitor is. */
export function expectNetwork({ network, networks }: LinkScope, networkId: string): void {
  if (networkId === network.caipNetworkId) return
  const other = networks.find(({ caipNetworkId }) => caipNetworkId === networkId)?.name
  const values = { network: network.name, other }
  throw refusal('WRONG_NETWORK', other ? 'otherNetwork' : 'otherNetworkUnnamed', values)
}

/** A parameter that is given twice could be read either way. */
export function single(query: URLSearchParams, name: string): string | undefined {
  const [value, second] = query.getAll(name)
  if (second !== undefined) throw refusal('INVALID_INPUT', 'requestUnreadable')
  return value
}

/** An amount in whole coins, as Solana Pay and BIP-21 write it. */
export function readDecimal(query: URLSearchParams): { decimal: string } | undefined {
  const decimal = single(query, 'amount')
  if (!decimal) return undefined
  if (!/^(\d{1,40}(\.\d{0,40})?|\.\d{1,40})$/.test(decimal))
    throw refusal('INVALID_INPUT', 'requestUnreadable')
  return { decimal: decimal.replace(/^\./, '0.').replace(/\.$/, '') }
}

/** What payment links share: the scheme, CAIP-10 and the query. It refuses another network's. */
export function readPaymentLink(pasted: string, scope: LinkScope): PaymentLink {
  const { network } = scope
  const namespace = network.caipNetworkId.split(':')[0]
  if (pasted.length > longest)
    throw refusal('INVALID_ADDRESS', 'addressFormat', { network: network.name })
  // Chat apps put invisible direction marks around what is copied.
  const text = pasted.replace(/[\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069]/g, '').trim()

  const [, networkId, account] =
    /^(?:did:pkh:)?((?:eip155|solana|bip122):\w{1,32}):(\w+)$/.exec(text) ?? []
  if (networkId) expectNetwork(scope, networkId)
  const [prefix = '', scheme = ''] = (!account && /^([a-z]+):(?:\/\/)?/i.exec(text)) || []
  const [own, other] = schemes.get(scheme.toLowerCase()) ?? []
  if (own && own !== namespace)
    throw refusal('WRONG_NETWORK', 'otherNetwork', { other, network: network.name })
  if (!own) {
    const shape = shapes.find(([, pattern]) => pattern.test(text))?.[0] ?? namespace
    if (shape !== namespace)
      throw refusal('INVALID_ADDRESS', 'otherNetworkUnnamed', { network: network.name })
    return { target: account ?? text, isLink: false, query: new URLSearchParams() }
  }
  const [target = '', ...query] = text.slice(prefix.length).split('?')
  return { target, isLink: true, query: new URLSearchParams(query.join('?')) }
}
