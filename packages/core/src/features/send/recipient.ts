import { parseAmount } from '../../base/amount/parse-amount.ts'
import { addressKey } from '../../base/labels.ts'
import type { PastedRecipient, Token } from '../../contracts/ledger.ts'
import { ledgers } from '../../data/ledgers.ts'
import type { ActionParams } from '../../kernel/connection/requests.ts'
import type { Latchkey } from '../../kernel/latchkey.ts'
import { identities } from '../profiles/profiles.ts'

/** What a payment link asks for, besides the recipient. */
export type LinkRequest = Omit<PastedRecipient, 'to'>

/** Whom a transfer goes to, as read from what the visitor typed. */
export interface Recipient {
  readonly address: string
  readonly name?: string | undefined
  readonly avatar?: string | undefined
  /** Set when the text was a payment link that names a token or an amount. */
  readonly link?: LinkRequest | undefined
}

const isName = (text: string): boolean => text.includes('.') && !text.includes(':')

/** Reads an address, a name or a payment link. Rejects with the reason. */
export async function resolveRecipient(
  client: Latchkey,
  { to: text, ...params }: ActionParams & { to: string },
): Promise<Recipient> {
  const network = client.getNetwork(params.namespace)
  const ledger = await ledgers(client)(network.chainNamespace)
  const pasted = isName(text) ? undefined : ledger.parseRecipient?.(text, network)
  const { to, ...link }: PastedRecipient = pasted ?? { to: text }
  const found = isName(to) ? await identities(client).resolve({ ...params, name: to }) : undefined
  const address = ledger.parseAddress(found?.address ?? to, network)
  return { ...found, address, ...(link.token !== undefined && { link }) }
}

export const isAskedFor = (token: Token, link: LinkRequest): boolean =>
  addressKey(token.address) === addressKey(link.token ?? undefined)

/**
 * The token that a link asks for, among `tokens`, and its amount in base units. It gives `undefined`
 * when the token is not among them, and throws `INVALID_AMOUNT` when the amount is too precise.
 */
export function matchLink<T extends Token>(
  link: LinkRequest,
  tokens: readonly T[],
): { token: T; amount: bigint | undefined } | undefined {
  const token = tokens.find((one) => isAskedFor(one, link))
  if (!token) return undefined
  const { amount } = link
  if (!amount || 'base' in amount) return { token, amount: amount?.base }
  return { token, amount: parseAmount(amount.decimal, { decimals: token.decimals, locale: 'en' }) }
}
