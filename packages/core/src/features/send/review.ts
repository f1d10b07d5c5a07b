import { parseAmount } from '../../base/amount/parse-amount.ts'
import type { CaipAddress } from '../../base/caip.ts'
import { LatchkeyError } from '../../base/error.ts'
import { addressKey } from '../../base/labels.ts'
import { refusal } from '../../base/refusal.ts'
import { bounded, linkedController } from '../../base/wait.ts'
import type { PreparedTransfer, RecipientWarning, Token } from '../../contracts/ledger.ts'
import type { Network } from '../../contracts/network.ts'
import { ledgers } from '../../data/ledgers.ts'
import type { ActionParams } from '../../kernel/connection/requests.ts'
import { contextOf } from '../../kernel/context-of.ts'
import type { Latchkey } from '../../kernel/latchkey.ts'
import { tokenBalances } from '../tokens/balances.ts'
import { findLookalike } from './lookalike.ts'
import { isAskedFor, type Recipient, resolveRecipient } from './recipient.ts'

/** What to send, and to whom. */
export interface SendParams extends ActionParams {
  /** One of the account's tokens, or the network's `nativeCurrency`. */
  token: Token | undefined
  /** Text as the visitor typed it, base units, or `max` for all that the fee leaves. */
  amount: string | bigint
  /** An address, a name or a payment link. A link for another token is refused. */
  to: string
}

/** A transfer as the visitor sees it before they confirm. */
export interface SendReview extends Omit<PreparedTransfer, 'warnings'> {
  readonly network: Network
  readonly from: CaipAddress
  readonly token: Token
  readonly recipient: Recipient
  /** Reasons to think again. None of them stops `send`. */
  readonly warnings: readonly (RecipientWarning | 'lookalike')[]
  /** The address from the visitor's history that the recipient resembles. */
  readonly lookalike: string | undefined
}

function readAmount(amount: string | bigint, token: Token, locale: string): bigint | 'max' {
  if (amount === 'max') return amount
  const value =
    typeof amount === 'bigint' ? amount : parseAmount(amount, { decimals: token.decimals, locale })
  if (value <= 0n) throw refusal('INVALID_AMOUNT', value ? 'amountNegative' : 'amountZero')
  return value
}

/**
 * Checks a transfer against the chain and works out its fee, without a prompt.
 *
 * @example
 * const review = await reviewSend(latchkey, { token, amount: '1.5', to: 'friend.eth' })
 * if (!review.warnings.length) await send(latchkey, { review })
 */
export async function reviewSend(client: Latchkey, params: SendParams): Promise<SendReview> {
  const { token, to } = params
  if (!to?.trim() || (params.amount ?? '') === '') throw refusal('INVALID_INPUT', 'incomplete')
  if (!token) throw refusal('INVALID_INPUT', 'noToken')
  const account = client.getAccount(params.namespace)
  const { address, caipAddress: from, namespace } = account
  if (!address || !from || account.status !== 'connected')
    throw new LatchkeyError('NOT_CONNECTED', `No wallet is connected on ${namespace}`)
  const { networks, state } = contextOf(client)
  const network = networks.find(client.getNetwork(namespace).caipNetworkId)
  if (!network) throw refusal('UNSUPPORTED', 'unsupportedChain')
  if (!token.address && token.decimals !== network.nativeCurrency.decimals)
    throw refusal('INVALID_INPUT', 'tokenMismatch')
  const amount = readAmount(params.amount, token, state.locale)

  const { signal } = linkedController(params.signal)
  const ledger = await ledgers(client)(namespace)
  const recipient = await resolveRecipient(client, { to, namespace, signal })
  const { link } = recipient
  if (link && !isAskedFor(token, link)) throw refusal('INVALID_INPUT', 'otherToken')
  const accountType = account.allAccounts.find((item) => item.address === address)?.type
  const transfer = { network, address, signal, token, amount, accountType, to: recipient.address }
  const [prepared, lookalike] = await bounded(
    Promise.all([
      ledger.prepareTransfer({ ...transfer, tag: link?.tag }),
      findLookalike(client, account, recipient.address),
    ]),
    { signal },
  )
  if (!prepared.amount) throw refusal('INVALID_AMOUNT', 'amountZero')
  if (client.getAccount(namespace).caipAddress !== from)
    throw refusal('WRONG_NETWORK', 'accountChanged')

  const warnings = new Set<SendReview['warnings'][number]>(prepared.warnings)
  const held = tokenBalances(client).get()[from]?.tokens
  if (held?.some((other) => addressKey(other.address) === addressKey(recipient.address)))
    warnings.add('tokenContract')
  if (lookalike) warnings.add('lookalike')
  return { ...prepared, network, from, token, recipient, lookalike, warnings: [...warnings] }
}
