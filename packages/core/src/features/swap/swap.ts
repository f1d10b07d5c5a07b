import { exactAmount } from '../../base/amount/write-amount.ts'
import { LatchkeyError } from '../../base/error.ts'
import { addressKey } from '../../base/labels.ts'
import { parseCaipAddress } from '../../base/parse-caip.ts'
import { refusal } from '../../base/refusal.ts'
import { bounded, linkedController } from '../../base/wait.ts'
import type { Call, CallsProgress, CallsResult } from '../../contracts/calls.ts'
import type { Hex } from '../../contracts/transactions.ts'
import { ledgers } from '../../data/ledgers.ts'
import { isContractWallet } from '../../evm/ledger/contract-wallet.ts'
import type { RepeatParams } from '../../kernel/connection/requests.ts'
import { contextOf } from '../../kernel/context-of.ts'
import { defineFeature } from '../../kernel/feature.ts'
import type { Latchkey } from '../../kernel/latchkey.ts'
import { intentOf } from '../../outbox/intent.ts'
import { mayHaveSent } from '../../outbox/outcome.ts'
import { type Entry, movedNothing, type Purpose } from '../../outbox/record.ts'
import { runCalls } from '../calls/send-calls.ts'
import { ask } from './api.ts'
import { describeTrade, quoteSwap, type SwapQuote } from './quote.ts'

declare module '../../kernel/events.ts' {
  interface Events {
    /** A swap was refused because its quote was too old. */
    quoteExpired: undefined
  }
}

interface PrepareParams {
  quote: SwapQuote
  signal?: AbortSignal | undefined
}

/** The quote to carry out. */
export interface SubmitSwapParams extends PrepareParams, RepeatParams {
  /** The swap is the last call; any before it are approvals. */
  onProgress?: ((progress: CallsProgress) => void) | undefined
}

interface Attempt {
  result: Promise<CallsResult>
  /** Whether the swap itself may have gone out, and not only an approval. */
  isInDoubt(): boolean
}

/** Hears each status of the request for the swap itself, also after an abort. */
type OnStatus = (entry: Entry) => void

const attempts = /* @__PURE__ */ defineFeature(() => new WeakMap<SwapQuote, Attempt>())

const priceMoved = (cause?: unknown): LatchkeyError =>
  new LatchkeyError('SWAP_PRICE_MOVED', 'The price moved by more than the slippage allows', {
    cause,
  })

/** Holds the quote against the chain itself: the amount was read with decimals that a list gave. */
async function checkFunds(client: Latchkey, quote: SwapQuote, signal: AbortSignal): Promise<void> {
  const { from, to, amount, networkFee } = quote
  const { networkId, address } = parseCaipAddress(quote.account)
  const { config, networks, rpc, state } = contextOf(client)
  const network = networks.describe(networkId)
  const scope = { network, address, signal }
  const tokens = [from, to].flatMap((token) => (token.address ? { address: token.address } : []))
  const [value = 0n, read] = await Promise.all([
    config.adapters.get('eip155')?.getBalance?.(scope),
    (await ledgers(client)('eip155')).readTokens({ ...scope, tokens }),
  ])
  const held = [{ ...network.nativeCurrency, address: undefined, value }, ...read]
  const [sold, bought] = [from, to].map((token) =>
    held.find((one) => addressKey(one.address) === addressKey(token.address)),
  )
  if (sold?.decimals !== from.decimals || bought?.decimals !== to.decimals)
    throw refusal('INVALID_INPUT', 'tokenMismatch')
  if (amount > sold.value)
    throw refusal('INSUFFICIENT_FUNDS', 'overBalance', {
      balance: exactAmount(sold.value, from, state.locale),
    })
  // A contract wallet's fee may be an owner's or a sponsor's to pay.
  const type = client.getAccount('eip155').allAccounts.find((one) => one.address === address)?.type
  const needed = networkFee + (from.address ? 0n : amount)
  const write = (units: bigint): string => exactAmount(units, network.nativeCurrency, state.locale)
  if (type === 'smartAccount' || needed <= value) return
  const code = await rpc.request({
    network,
    signal,
    method: 'eth_getCode',
    params: [address, 'latest'],
  })
  if (!isContractWallet(code as string))
    throw refusal('INSUFFICIENT_FUNDS', 'noFee', { needed: write(needed), balance: write(value) })
}

/** Checks the balance and gives the calls for a quote, approvals first, without a prompt. */
export async function prepareSwap(client: Latchkey, params: PrepareParams): Promise<Call[]> {
  const { quote } = params
  const { signal } = linkedController(params.signal)
  const { spender, source, minimum, from, amount } = quote
  const trade = describeTrade(quote)
  const body = { ...trade, source, minimumAmount: `${minimum}`, disableEstimate: true }
  const [approval, built] = await Promise.all([
    spender
      ? ask(client, 'swapApproveRoute', { query: { ...trade, spender }, signal })
      : { calls: [] },
    ask(client, 'swapBuildRoute', { body, signal }),
    checkFunds(client, quote, signal),
  ])
  if (BigInt(built.minimumAmount) < minimum || (built.spender ?? undefined) !== spender)
    throw priceMoved()
  if (BigInt(built.tx.value) !== (from.address ? 0n : amount))
    throw new LatchkeyError('GATEWAY_ERROR', 'The gateway built a swap for another amount')
  return [...approval.calls, built.tx].map(({ to, data, value }) => ({
    to,
    data: data as Hex,
    value: BigInt(value),
  }))
}

/** Whether the swap itself has gone out, and not only an approval. */
export const isSwapSent = (progress: CallsProgress | undefined): boolean =>
  progress?.step === 'pending' &&
  (progress.mode === 'atomic' || progress.done + 1 === progress.total)

export const describeSwap = ({ from, to, amount }: SwapQuote): Purpose => ({
  kind: 'swap',
  amount: { value: `${amount}`, symbol: from.symbol, decimals: from.decimals },
  bought: to.symbol,
  intents: [intentOf('swap', from.address, to.address, amount)],
})

async function submit(
  client: Latchkey,
  params: SubmitSwapParams,
  onStatus: OnStatus,
  isInDoubt: Attempt['isInDoubt'],
): Promise<CallsResult> {
  const { quote, signal, onProgress, despite } = params
  if (Date.now() > quote.expiresAt) {
    contextOf(client).events.emit('quoteExpired', undefined)
    throw new LatchkeyError('SWAP_QUOTE_EXPIRED', 'The quote has expired')
  }
  const calls = await prepareSwap(client, params)
  if (client.getAccount('eip155').caipAddress !== quote.account)
    throw refusal('WRONG_NETWORK', 'accountChanged')
  try {
    const goal = { from: quote.account, purpose: describeSwap(quote), basis: quote, onStatus }
    return await runCalls(client, { calls, signal, onProgress, despite }, goal)
  } catch (cause) {
    const error = cause as LatchkeyError
    // An approval whose answer was lost has swapped nothing.
    if (mayHaveSent(error) && !isInDoubt()) error.outcome = undefined
    // The swap itself may be what moved the price.
    if (mayHaveSent(error)) throw error
    // Wallets and routers each word a revert in their own way, so the price itself is asked.
    const reverted = ['CALLS_FAILED', 'WALLET_ERROR', 'RPC_ERROR'].includes(error.code)
    const now = reverted
      ? await quoteSwap(client, { ...quote, signal }).catch(() => undefined)
      : undefined
    throw now && now.toAmount < quote.minimum ? priceMoved(error) : error
  }
}

function begin(client: Latchkey, params: SubmitSwapParams, listener?: OnStatus): Attempt {
  const { quote, signal } = params
  const controller = new AbortController()
  const abort = (): void => controller.abort(signal?.reason)
  if (signal?.aborted) abort()
  signal?.addEventListener('abort', abort)
  let last: Entry | undefined
  const isInDoubt = (): boolean => !!last && !movedNothing(last)
  function onStatus(entry: Entry): void {
    last = entry
    // From here an abort could stop nothing, and would only lose the result.
    if (entry.status === 'sent') signal?.removeEventListener('abort', abort)
    listener?.(entry)
  }
  const result = submit(client, { ...params, signal: controller.signal }, onStatus, isInDoubt)
    .catch((error) => {
      attempts(client).delete(quote)
      throw error
    })
    .finally(() => signal?.removeEventListener('abort', abort))
  return { result, isInDoubt }
}

export function runSwap(
  client: Latchkey,
  params: SubmitSwapParams,
  onStatus?: OnStatus,
): Promise<CallsResult> {
  const { quote, signal } = params
  const attempt = attempts(client).get(quote) ?? begin(client, params, onStatus)
  attempts(client).set(quote, attempt)
  return bounded(attempt.result, { signal }).catch((error) => {
    // An abort rejects with an error of its own, which the attempt never sees.
    if (signal?.aborted && attempt.isInDoubt()) error.outcome = 'unknown'
    throw error
  })
}

/**
 * Approves the exact amount and swaps, in one batch where the wallet can, and resolves once that
 * is mined. A quote is swapped once: a second call gives the first one's result, unless that
 * failed. Ask `mayHaveSent` about a failure before you offer another try.
 */
export function swap(client: Latchkey, params: SubmitSwapParams): Promise<CallsResult> {
  return runSwap(client, params)
}
