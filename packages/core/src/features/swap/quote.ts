import { parseAmount } from '../../base/amount/parse-amount.ts'
import type { CaipAddress } from '../../base/caip.ts'
import { LatchkeyError } from '../../base/error.ts'
import { cleanLabel } from '../../base/labels.ts'
import { parseCaipAddress } from '../../base/parse-caip.ts'
import { refusal } from '../../base/refusal.ts'
import type { Token } from '../../contracts/ledger.ts'
import { gateway } from '../../data/api/gateway.ts'
import { readSwapReserve } from '../../evm/ledger/fee.ts'
import { nodeOf } from '../../evm/ledger/node.ts'
import { contextOf } from '../../kernel/context-of.ts'
import type { Latchkey } from '../../kernel/latchkey.ts'
import { ask } from './api.ts'

interface Abortable {
  signal?: AbortSignal | undefined
}

/** A token that can be swapped. */
export interface SwapToken extends Token {
  /** The network's currency, or on the gateway's own list. */
  readonly verified: boolean
}

/** What to sell and buy. */
export interface SwapParams extends Abortable {
  from: Token
  to: Token
  /** Of `from`: text as the visitor typed it, or base units. */
  amount: string | bigint
  /** In percent, from 0.01 to 50. Default: 1. */
  slippage?: number | undefined
}

/** Amounts are base units. */
export interface SwapQuote {
  readonly account: CaipAddress
  readonly from: Token
  readonly to: Token
  readonly amount: bigint
  readonly toAmount: bigint
  /** The swap reverts unless it gives this much. */
  readonly minimum: bigint
  readonly slippage: number
  /** In `from`, and already taken out of `toAmount`. */
  readonly fee: bigint
  /** An estimate, in the network's currency, without any approval. */
  readonly networkFee: bigint
  /** A fraction; `undefined` where the source cannot say. */
  readonly priceImpact: number | undefined
  readonly source: string
  readonly label: string
  /** The contract that has to be approved, if any. */
  readonly spender: string | undefined
  /** In ms. */
  readonly expiresAt: number
}

const lifetime = 30_000

function chainIdOf(client: Latchkey): string {
  if (!gateway(client).configured || !client.networks.some((n) => n.chainNamespace === 'eip155'))
    throw new LatchkeyError('SWAP_UNSUPPORTED', 'Swaps need `gatewayUrl` and an EVM network')
  return client.getNetwork('eip155').caipNetworkId
}

/** The trade in the gateway's terms. */
export function describeTrade({
  account,
  from,
  to,
  amount,
}: Pick<SwapQuote, 'account' | 'from' | 'to' | 'amount'>): Record<string, string> {
  const { networkId, address } = parseCaipAddress(account)
  const idOf = (token: Token): string => `${networkId}:${token.address ?? 'native'}`
  return { userAddress: address, from: idOf(from), to: idOf(to), amount: `${amount}` }
}

/** What the gateway offers on the current EVM network, its currency first. */
export async function getSwapTokens(
  client: Latchkey,
  { signal }: Abortable = {},
): Promise<SwapToken[]> {
  const { tokens } = await ask(client, 'swapTokensRoute', {
    query: { chainId: chainIdOf(client) },
    signal,
  })
  return tokens.map((token) => ({
    ...token,
    name: cleanLabel(token.name, 64),
    symbol: cleanLabel(token.symbol, 16),
  }))
}

/** How much of the network's currency to keep back for fees when swapping all of it. */
export async function getSwapReserve(
  client: Latchkey,
  { signal }: Abortable = {},
): Promise<bigint> {
  const { gasPrice } = await ask(client, 'swapGasPriceRoute', {
    query: { chainId: chainIdOf(client) },
    signal,
  })
  const network = client.getNetwork('eip155')
  const node = nodeOf({ rpc: contextOf(client).rpc.request }, { network, signal })
  return readSwapReserve(node, BigInt(gasPrice))
}

/**
 * The best quote among the gateway's sources. It holds for 30 s.
 *
 * @example
 * const quote = await quoteSwap(latchkey, { from: ether, to: usdc, amount: '0.5' })
 * await swap(latchkey, { quote })
 */
export async function quoteSwap(client: Latchkey, params: SwapParams): Promise<SwapQuote> {
  const { from, to, slippage = 1, signal } = params
  chainIdOf(client)
  const { caipAddress: account, status } = client.getAccount('eip155')
  if (!account || status !== 'connected')
    throw new LatchkeyError('NOT_CONNECTED', 'No wallet is connected on eip155')
  if (!(slippage >= 0.01 && slippage <= 50))
    throw new LatchkeyError('INVALID_INPUT', '`slippage` is a percentage from 0.01 to 50')
  const amount =
    typeof params.amount === 'bigint'
      ? params.amount
      : parseAmount(params.amount, { decimals: from.decimals, locale: client.getState().locale })
  if (amount <= 0n) throw refusal('INVALID_AMOUNT', 'amountZero')

  const trade = { account, from, to, amount }
  const { quotes } = await ask(client, 'swapQuotesRoute', { query: describeTrade(trade), signal })
  const [best] = quotes
  const toAmount = BigInt(best?.toAmount ?? 0)
  const minimum = (toAmount * BigInt(10_000 - Math.round(slippage * 100))) / 10_000n
  if (!best || !minimum)
    throw new LatchkeyError(
      'SWAP_NO_ROUTE',
      `No route from ${from.symbol} to ${to.symbol} for this amount`,
    )
  return {
    ...trade,
    toAmount,
    minimum,
    slippage,
    fee: BigInt(best.fee),
    networkFee: BigInt(best.networkFee),
    priceImpact: best.priceImpact ?? undefined,
    source: best.source,
    label: best.label,
    spender: best.spender ?? undefined,
    expiresAt: Date.now() + lifetime,
  }
}
