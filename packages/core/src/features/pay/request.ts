import type { CaipNetworkId } from '../../base/caip.ts'
import { LatchkeyError } from '../../base/error.ts'
import type { Token } from '../../contracts/ledger.ts'
import { defineNetwork, type NetworkInput } from '../../contracts/network.ts'
import { ledgers } from '../../data/ledgers.ts'
import { contextOf } from '../../kernel/context-of.ts'
import type { Latchkey } from '../../kernel/latchkey.ts'
import type { OutboxRequest } from '../../outbox/record.ts'

/** What a visitor is asked to pay, and to whom. */
export interface PaymentRequest {
  /**
   * The app's own id for the order. Asking again for it resumes the earlier payment, and
   * `watchPayments` hears of it until the app acknowledges it.
   */
  id?: string | undefined
  /** One of the app's EVM or Solana networks. */
  network: NetworkInput
  recipient: string
  /** Leave it out for the network's currency. Its decimals are checked on chain. */
  token?: (Omit<Token, 'name'> & { address: string; name?: string }) | undefined
  /** In base units. */
  amount: bigint
  /** What it is for, shown to the visitor. */
  label?: string | undefined
  signal?: AbortSignal | undefined
  /** Hears each transaction as soon as the wallet gives it, also after the result was `unknown`. */
  onSent?: ((sent: SentPayment) => void) | undefined
}

/** The transaction of a payment. */
export interface SentPayment {
  readonly hash: string
  readonly networkId: CaipNetworkId
  readonly payer: string
}

/** How a request to pay ended in the browser. Only `confirmPayment` on your server is proof. */
export type PaymentResult =
  | (SentPayment & {
      /** `pending`: sent, and not confirmed within 25 s. `failed`: sent, and it moved nothing. */
      readonly status: 'paid' | 'pending' | 'failed'
    })
  /** `unknown`: the wallet was asked and gave no clear answer, so it may have been sent, or yet be. */
  | { readonly status: 'cancelled' | 'unknown' }

/** What a request's status means for its payment, once it has a hash. */
export function resultOf(request: OutboxRequest): Extract<PaymentResult, SentPayment> | undefined {
  const {
    hashes: [hash],
    networkId,
    address: payer,
    outcome,
  } = request
  const status = !outcome ? 'pending' : outcome === 'confirmed' ? 'paid' : 'failed'
  return hash ? { status, hash, networkId, payer } : undefined
}

/** A `PaymentRequest` that has been checked, with its token read from the chain. */
export interface Bill {
  readonly id?: string | undefined
  readonly networkId: CaipNetworkId
  readonly recipient: string
  readonly token: Token
  readonly amount: bigint
  readonly label: string | undefined
}

/** Throws for the app's mistakes, before the visitor sees anything. */
export async function readRequest(client: Latchkey, request: PaymentRequest): Promise<Bill> {
  const { id, amount, label } = request
  if (id !== undefined && !(typeof id === 'string' && id && id.length <= 200))
    throw new LatchkeyError('INVALID_INPUT', '`id` is text of 1 to 200 characters')
  const network =
    request.network && contextOf(client).networks.find(defineNetwork(request.network).caipNetworkId)
  if (!network)
    throw new LatchkeyError('NETWORK_NOT_FOUND', '`network` is one of the app’s `networks`')
  if (!['eip155', 'solana'].includes(network.chainNamespace))
    throw new LatchkeyError('UNSUPPORTED', 'Payments work on EVM and Solana networks')
  if (typeof amount !== 'bigint' || amount <= 0n)
    throw new LatchkeyError('INVALID_AMOUNT', '`amount` is a bigint in base units, above zero')
  const { parseAddress } = await ledgers(client)(network.chainNamespace)
  const given = request.token
  if (given && !(given.symbol && Number.isInteger(given.decimals) && given.decimals >= 0))
    throw new LatchkeyError('INVALID_INPUT', '`token` needs address, symbol and decimals')
  const { name, symbol, decimals, iconUrl }: Partial<Token> & Omit<Token, 'name'> =
    given ?? network.nativeCurrency
  const address = given && parseAddress(`${given.address}`, network)
  return {
    ...(id && { id }),
    networkId: network.caipNetworkId,
    recipient: parseAddress(`${request.recipient}`, network),
    token: { address, name: name ?? symbol, symbol, decimals, iconUrl },
    amount,
    label,
  }
}

/** The bill as it was paid, since an order can be asked for again in another currency. */
export function paidBill(bill: Bill, { networkId, to, amount, payment }: OutboxRequest): Bill {
  if (!to || !amount) return bill
  const { value, symbol, decimals } = amount
  const token = { address: payment?.token, name: symbol, symbol, decimals }
  return { ...bill, networkId, recipient: to, token, amount: BigInt(value) }
}
