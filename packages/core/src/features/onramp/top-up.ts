import { addressKey } from '../../base/labels.ts'
import type { Token } from '../../contracts/ledger.ts'
import { readPrice } from '../../data/api/price.ts'
import type { OnrampOptions, OnrampProvider } from '../../data/api/schemas/onramp.ts'
import type { Latchkey } from '../../kernel/latchkey.ts'
import { createOnrampApi, type Order } from './api.ts'
import { blankState, fitChoice, type OnrampChoice, onrampLimits } from './state.ts'

interface Gap {
  token: Token
  /** In base units. */
  missing: bigint
  signal: AbortSignal
}

/** What to fill in with each provider that can close the gap, by the provider's name. */
export type Purchases = Record<string, OnrampChoice>

/** Room for the fees of a provider that gives no quotes. */
const feeMargin = 1.05
/** Room for the price to move before the purchase is through. */
const priceMargin = 1.01

/** Anyone can name a token, so the contract decides wherever the provider gives it. */
function tickerOf({ purchaseCurrencies }: OnrampOptions, token: Token): string | undefined {
  return purchaseCurrencies.find(({ symbol, networks }) => {
    const contracts = networks.map((one) => one.contract_address).filter(Boolean)
    return token.address && contracts.length
      ? contracts.some((contract) => addressKey(contract) === addressKey(token.address))
      : symbol === token.symbol
  })?.symbol
}

/** The purchases that would give the active account what it lacks of a token. */
export async function findPurchases(client: Latchkey, gap: Gap): Promise<Purchases> {
  const { token, missing, signal } = gap
  const api = createOnrampApi(client)
  const { caipAddress: account } = client.getAccount()
  const networkId = client.getNetwork().caipNetworkId
  const wanted = Number(missing) / 10 ** token.decimals

  async function costByQuotes(order: Omit<Order, 'amount'>, least: number): Promise<number> {
    let cost = least
    // Part of a fee is fixed, so the first estimate is high and the second close.
    for (const _ of [1, 2]) {
      const { purchaseAmount } = await api.quote({ ...order, amount: cost.toFixed(2) })
      const estimate = Math.ceil((cost * wanted * priceMargin) / Number(purchaseAmount.amount))
      if (estimate <= least) return least
      cost = estimate
    }
    return cost
  }

  async function fillIn({ name, quotes }: OnrampProvider): Promise<[string, OnrampChoice][]> {
    const options = await api.options(networkId, name)
    const ticker = tickerOf(options, token)
    if (!ticker || !account) return []
    const state = { ...blankState(), options, purchaseCurrency: ticker }
    const choice = fitChoice(state, ticker)
    const { min = 0, max = 0 } = onrampLimits({ ...state, ...choice }) ?? {}
    const least = Math.max(1, Math.ceil(Number(min)))
    const price = quotes ? undefined : await readPrice(client, { token, signal }).catch(() => {})
    const cost = quotes
      ? await costByQuotes({ account, provider: name, ...choice }, least)
      : price && choice.paymentCurrency === 'USD' && Math.ceil(wanted * price * feeMargin)
    if (cost && cost > Number(max)) return []
    // With no price the visitor names the amount, and the provider's page says what it buys.
    return [[name, { ...choice, amount: cost ? `${Math.max(cost, least)}` : '' }]]
  }

  const providers = await api.providers(networkId)
  const found = await Promise.all(providers.map((one) => fillIn(one).catch(() => [])))
  return Object.fromEntries(found.flat())
}
