import { exactAmount } from '../../base/amount/write-amount.ts'
import { parseCaipAddress } from '../../base/caip.ts'
import { LatchkeyError } from '../../base/error.ts'
import { addressKey } from '../../base/labels.ts'
import { refusal } from '../../base/refusal.ts'
import { bounded, linkedController } from '../../base/wait.ts'
import type { Call, CallsProgress, CallsResult } from '../../contracts/calls.ts'
import type { Hex } from '../../contracts/transactions.ts'
import { ledgers } from '../../data/ledgers.ts'
import { isContractWallet } from '../../evm/ledger/contract-wallet.ts'
import { contextOf, defineFeature } from '../../kernel/feature.ts'
import type { Latchkey } from '../../kernel/latchkey.ts'
import { sendCalls } from '../calls/send-calls.ts'
import { mayHaveSent, noteFailureAfterAsking } from '../send/doubt.ts'
import { ask } from './api.ts'
import { describeTrade, quoteSwap, type SwapQuote } from './quote.ts'
import { isRevert } from './revert.ts'

interface PrepareParams {
  quote: SwapQuote
  signal?: AbortSignal | undefined
}

export interface SubmitSwapParams extends PrepareParams {
  /** The swap is the last call; any before it are approvals. */
  onProgress?: ((progress: CallsProgress) => void) | undefined
}

interface Attempt {
  result: Promise<CallsResult>
  latest(): CallsProgress | undefined
}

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

/** Whether the wallet has been asked for the swap itself, and not only for an approval. */
const isSwapAsked = (progress: CallsProgress | undefined): boolean =>
  !!progress && (progress.mode === 'atomic' || progress.done + 1 === progress.total)

/** Whether the swap itself has gone out, and not only an approval. */
export const isSwapSent = (progress: CallsProgress | undefined): boolean =>
  progress?.step === 'pending' && isSwapAsked(progress)

function noteFailure(error: LatchkeyError, progress: CallsProgress | undefined): void {
  const failed = error.code === 'CALLS_FAILED' || (error.code === 'WALLET_ERROR' && isRevert(error))
  if (isSwapAsked(progress) && !failed) noteFailureAfterAsking(error)
}

async function submit(
  client: Latchkey,
  params: SubmitSwapParams,
  latest: Attempt['latest'],
): Promise<CallsResult> {
  const { quote, signal, onProgress } = params
  if (Date.now() > quote.expiresAt)
    throw new LatchkeyError('SWAP_QUOTE_EXPIRED', 'The quote has expired')
  const calls = await prepareSwap(client, params)
  if (client.getAccount('eip155').caipAddress !== quote.account)
    throw refusal('WRONG_NETWORK', 'accountChanged')
  try {
    return await sendCalls(client, { calls, signal, onProgress })
  } catch (cause) {
    const error = cause as LatchkeyError
    noteFailure(error, latest())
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

function begin(client: Latchkey, params: SubmitSwapParams): Attempt {
  const { quote, signal } = params
  const controller = new AbortController()
  const abort = (): void => controller.abort(signal?.reason)
  if (signal?.aborted) abort()
  signal?.addEventListener('abort', abort)
  let last: CallsProgress | undefined
  const latest: Attempt['latest'] = () => last
  function onProgress(progress: CallsProgress): void {
    last = progress
    // From here an abort could stop nothing, and would only lose the result.
    if (isSwapSent(progress)) signal?.removeEventListener('abort', abort)
    params.onProgress?.(progress)
  }
  const result = submit(client, { quote, signal: controller.signal, onProgress }, latest)
    .catch((error) => {
      if (!isSwapSent(last) || ['CALLS_FAILED', 'SWAP_PRICE_MOVED'].includes(error.code))
        attempts(client).delete(quote)
      throw error
    })
    .finally(() => signal?.removeEventListener('abort', abort))
  return { result, latest }
}

/**
 * Approves the exact amount and swaps, in one batch where the wallet can, and resolves once that
 * is mined. A quote is swapped once: a second call gives the first one's result, unless that
 * reverted or ended before the wallet said that the swap went out. Ask `mayHaveSent` about a
 * failure before you offer another try.
 */
export function swap(client: Latchkey, params: SubmitSwapParams): Promise<CallsResult> {
  const { quote, signal } = params
  const attempt = attempts(client).get(quote) ?? begin(client, params)
  attempts(client).set(quote, attempt)
  return bounded(attempt.result, { signal }).catch((error) => {
    // An abort rejects with an error of its own, which the attempt never sees.
    if (signal?.aborted) noteFailure(error, attempt.latest())
    throw error
  })
}
