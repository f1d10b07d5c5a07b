import { createHash } from 'node:crypto'
import type { OnrampOptions, OnrampProvider } from '@latchkey/core/schemas'
import { HttpError, invalidField } from '@latchkey/server'
import type { Chain } from '../chains/chains.ts'

export interface Region {
  country: string
  subdivision: string | undefined
}

export interface Order extends Region {
  chain: Chain
  asset: string
  currency: string
  method: string
  /** In `currency`, fees included. */
  amount: string | undefined
}

export interface Checkout extends Order {
  address: string
  projectId: string
  cryptoAmount: string | undefined
  clientIp: string
}

export interface Provider extends Omit<OnrampProvider, 'supportedChains'> {
  supports(chain: Chain): boolean
  getOptions(chain: Chain, region: Region): Promise<OnrampOptions>
  createUrl(checkout: Checkout): Promise<string>
}

/** What a provider knows a buyer by: one wallet in one project. Coinbase takes under 50 characters. */
export const userRef = (projectId: string, address: string): string =>
  createHash('sha256').update(`${projectId} ${address.toLowerCase()}`).digest('hex').slice(0, 40)

/** Throws unless the provider sells that asset there, for that much. */
export async function checkOrder(provider: Provider, order: Order): Promise<void> {
  const { chain, asset, currency, method, amount } = order
  const { purchaseCurrencies, paymentCurrencies } = await provider.getOptions(chain, order)
  if (!purchaseCurrencies.some(({ symbol }) => symbol === asset))
    throw invalidField(
      'purchaseCurrency',
      `${provider.label} does not sell ${asset} on this network`,
    )
  const limit = paymentCurrencies
    .find(({ id }) => id === currency)
    ?.payment_method_limits.find(({ id }) => id === method)
  if (!limit)
    throw invalidField(
      'paymentCurrency',
      `${provider.label} does not take ${currency} by ${method}`,
    )
  if (
    amount !== undefined &&
    (Number(amount) < Number(limit.min) || Number(amount) > Number(limit.max))
  )
    throw new HttpError(
      400,
      'OUT_OF_LIMITS',
      `The amount must be from ${limit.min} to ${limit.max} ${currency}.`,
      {
        field: 'amount',
      },
    )
}
