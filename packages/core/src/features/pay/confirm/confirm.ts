import { LatchkeyError } from '../../../base/error.ts'
import { defineNetwork, type NetworkInput } from '../../../contracts/network.ts'
import { callNodes } from '../../../data/rpc/call.ts'
import { identityOf } from '../../../data/rpc/identity.ts'
import type { Question } from './evidence.ts'
import { readEvm } from './evm.ts'
import { readSolana } from './solana.ts'

/** Only `hash` may come from the browser. Take the rest from your own record of the order. */
export interface ConfirmPaymentParams {
  /** A transaction's hash or, given `payer`, the id that a Safe gave for it. */
  hash: string
  network: NetworkInput
  recipient: string
  /** The contract or mint. Leave it out for the network's currency. */
  token?: string | undefined
  /** In base units. More is accepted. */
  amount: bigint
  /** The signed-in visitor's address. Without it, whoever reports a hash first gets the credit. */
  payer?: string | undefined
  /** Refuses what was mined earlier, such as before the order. Blocks are timed to the second. */
  notBefore?: Date | undefined
  /**
   * Records the payment's id against this order for good, and says whether it is this order's: new,
   * or recorded for the same order by an earlier try. It must be atomic, like an insert under a
   * unique index. It is called only for a payment that passed every other check.
   */
  claim(id: string): boolean | Promise<boolean>
  /** Nodes that you trust, best first. Default: the network's own. */
  rpcUrls?: readonly string[] | undefined
  /** On EVM networks, the blocks from its own onwards. Default: 1. */
  confirmations?: number | undefined
  /** On Solana. Default: confirmed. */
  commitment?: 'confirmed' | 'finalized' | undefined
  signal?: AbortSignal | undefined
}

/** Whether a transaction is the payment that was asked for, and if not, why. */
export type PaymentVerdict =
  | {
      readonly ok: true
      readonly id: string
      readonly amount: bigint
      readonly payer: string | undefined
    }
  | {
      readonly ok: false
      /** After `notFound`, `pending` or `untraceable`, a later call may succeed. */
      readonly reason:
        | 'notFound'
        | 'pending'
        | 'untraceable'
        | 'failed'
        | 'wrongRecipient'
        | 'wrongAsset'
        | 'wrongPayer'
        | 'underpaid'
        | 'tooEarly'
        | 'reused'
    }

const dialects = {
  eip155: { read: readEvm, address: /^0x[\da-f]{40}$/i, hash: /^0x[\da-f]{64}$/i },
  solana: {
    read: readSolana,
    address: /^[1-9A-HJ-NP-Za-km-z]{32,44}$/,
    hash: /^[1-9A-HJ-NP-Za-km-z]{64,88}$/,
  },
}

function refuse(message: string): never {
  throw new LatchkeyError('INVALID_INPUT', `confirmPayment: ${message}`)
}

/**
 * Checks on chain that a transaction paid the recipient, and accepts each payment once. It throws,
 * and claims nothing, when no node gives a well-formed answer.
 *
 * @example
 * const verdict = await confirmPayment({ hash, network: base, recipient, token, amount, payer, claim })
 * if (verdict.ok) await ship(order)
 */
export async function confirmPayment(params: ConfirmPaymentParams): Promise<PaymentVerdict> {
  const { amount, notBefore, claim, signal, confirmations = 1, commitment = 'confirmed' } = params
  const { chainNamespace: namespace, caipNetworkId, rpcUrls } = defineNetwork(params.network)
  if (namespace !== 'eip155' && namespace !== 'solana')
    refuse('`network` is an EVM or Solana network')
  if (!identityOf(caipNetworkId))
    throw new LatchkeyError(
      'INVALID_CONFIG',
      `No node can show that it is on ${caipNetworkId}. Its id is the start of its genesis hash.`,
    )
  const dialect = dialects[namespace]
  if (typeof amount !== 'bigint' || amount <= 0n)
    refuse('`amount` is a bigint in base units, above zero')
  if (typeof claim !== 'function') refuse('`claim` is missing, so a payment could be used twice')
  if (!(confirmations >= 1)) refuse('`confirmations` is 1 or more')
  if (!['confirmed', 'finalized'].includes(commitment))
    refuse('`commitment` is confirmed or finalized')
  for (const field of ['recipient', 'token', 'payer'] as const)
    if (
      (field === 'recipient' || params[field] !== undefined) &&
      !dialect.address.test(`${params[field]}`)
    )
      refuse(`\`${field}\` is not an address on ${namespace}`)
  if (typeof params.hash !== 'string' || !dialect.hash.test(params.hash))
    return { ok: false, reason: 'notFound' }

  const spell = (text: string): string => (namespace === 'eip155' ? text.toLowerCase() : text)
  const [token, payer] = [params.token, params.payer].map((text) => text && spell(text))
  const recipient = spell(params.recipient)
  const urls = params.rpcUrls ?? rpcUrls.default.http
  const nodes = { urls, networkId: caipNetworkId, memory: new Map(), signal }
  const ask: Question['ask'] = async (shape, method, ...list) => {
    // A node whose answer does not parse is passed over like one that is down.
    const accepts = (result: unknown): boolean => shape.safeParse(result).success
    return shape.parse(await callNodes({ ...nodes, accepts }, { method, params: list }))
  }
  const hash = spell(params.hash)
  const question = { hash, recipient, token, payer, confirmations, commitment, ask }
  const evidence = await dialect.read(question)
  if (typeof evidence === 'string') return { ok: false, reason: evidence }

  const received = evidence.credits.filter(({ payers }) => !payers.includes(recipient))
  const inAsset = received.filter((credit) => credit.token === token)
  const fromPayer = inAsset.filter(({ payers }) => !payer || payers.includes(payer))
  const enough = fromPayer.filter((credit) => credit.amount >= amount)
  if (!received.length) return { ok: false, reason: 'wrongRecipient' }
  if (!inAsset.length) return { ok: false, reason: 'wrongAsset' }
  if (!fromPayer.length) return { ok: false, reason: 'wrongPayer' }
  if (!enough.length) return { ok: false, reason: 'underpaid' }
  if (notBefore && !((evidence.minedAt ?? 0) + 1000 > notBefore.getTime()))
    return { ok: false, reason: 'tooEarly' }
  // A bundle of smart accounts' operations can hold several payments.
  for (const credit of enough) {
    const paymentId = `${caipNetworkId}:${credit.id}`
    const fresh = await claim(paymentId)
    if (typeof fresh !== 'boolean') refuse('`claim` has to give true or false')
    if (fresh)
      return { ok: true, id: paymentId, amount: credit.amount, payer: payer ?? credit.payers[0] }
  }
  return { ok: false, reason: 'reused' }
}
