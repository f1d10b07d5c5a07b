import {
  defaultOnrampOptions,
  type HistoryItem,
  type OnrampOptions,
  type OnrampQuote,
} from '@latchkey/core/schemas'
import { getAddress } from 'viem'
import type * as z from 'zod'
import { createCache } from '../cache.ts'
import type { Chain } from '../chains/chains.ts'
import type { PurchaseSource, Setup } from '../gateway.ts'
import type { CoinbaseApi } from './coinbase-api.ts'
import { optionsShape, purchasesShape, quoteShape, tokenShape } from './coinbase-shapes.ts'
import { type Order, type Provider, type Region, userRef } from './provider.ts'

export interface Coinbase extends Provider {
  getQuote(order: Order): Promise<OnrampQuote>
  getPurchases: PurchaseSource
  /** `getOptions`, but it throws where that gives the defaults. */
  readOptions(chain: Chain, region: Region): Promise<OnrampOptions>
}

const knownNetworks: Record<string, string> = {
  'eip155:1': 'ethereum',
  'eip155:10': 'optimism',
  'eip155:137': 'polygon',
  'eip155:8453': 'base',
  'eip155:42161': 'arbitrum',
  'eip155:42220': 'celo',
  'eip155:43114': 'avalanche-c-chain',
  'eip155:80094': 'berachain',
}

const networkOf = ({ id, onramp }: Chain): string => (onramp?.coinbase ?? knownNetworks[id]) || ''

function toHistory(
  purchase: z.output<typeof purchasesShape>['transactions'][number],
  chain: Chain,
  address: string,
): HistoryItem[] {
  const { transaction_id, tx_hash, created_at, purchase_network, purchase_amount } = purchase
  const state = purchase.status.replace('ONRAMP_TRANSACTION_STATUS_', '')
  if (purchase_network !== networkOf(chain) || !purchase_amount || state === 'CREATED') return []
  // Coinbase gives whole tokens and no decimals, so the amount is in units of its last digit.
  const [whole = '', fraction = ''] = purchase_amount.amount.split('.')
  const { currency: symbol } = purchase_amount
  const to = getAddress(address)
  const status = state === 'SUCCESS' ? 'confirmed' : state === 'FAILED' ? 'failed' : 'pending'
  const flags = { is_spam: false, verified: true }
  return [
    {
      id: /^0x[\da-f]{64}$/i.test(`${tx_hash}`) ? `${tx_hash}` : transaction_id,
      metadata: {
        minedAt: status === 'pending' ? null : (created_at ?? null),
        chain: chain.id,
        operationType: 'buy',
        status,
        sentTo: to,
      },
      transfers: [
        {
          direction: 'in',
          to,
          amount: `${BigInt(whole + fraction)}`,
          quantity: { numeric: purchase_amount.amount },
          fungible_info: { name: symbol, symbol, decimals: fraction.length, flags },
        },
      ],
    },
  ]
}

export function createCoinbase(
  { settings, log }: Setup,
  api: CoinbaseApi,
  { url, label }: { url: string; label: string },
): Coinbase {
  const cache = createCache<z.output<typeof optionsShape>>({
    seconds: 30 * settings.CACHE_SECONDS,
    maxBytes: 8_000_000,
  })

  async function readOptions(
    chain: Chain,
    { country, subdivision }: Region,
  ): Promise<OnrampOptions> {
    const query = new URLSearchParams({ country, ...(subdivision && { subdivision }) })
    const all = await cache.get(`${query}`, () => api(`/buy/options?${query}`, optionsShape))
    return {
      purchaseCurrencies: all.purchase_currencies
        .map((asset) => ({
          ...asset,
          networks: asset.networks.filter(({ name }) => name === networkOf(chain)),
        }))
        .filter(({ networks }) => networks.length),
      paymentCurrencies: all.payment_currencies.map(({ id, limits }) => ({
        id,
        payment_method_limits: limits.map((limit) => ({ ...limit, id: limit.id.toLowerCase() })),
      })),
    }
  }

  return {
    name: 'coinbase',
    label,
    url,
    feeRange: '1-2%',
    quotes: true,
    needsProof: true,
    supports: (chain) => chain.namespace === 'eip155' && networkOf(chain) !== '',
    readOptions,
    getOptions: (chain, region) =>
      readOptions(chain, region).catch((error) => {
        log.warn('Coinbase gave no options, so the defaults apply', { error: error.cause ?? error })
        return defaultOnrampOptions(['USDC', chain.nativeCurrency.symbol])
      }),
    async getQuote({ chain, asset, currency, method, amount, country, subdivision }) {
      const quote = await api('/buy/quote', quoteShape, {
        country,
        subdivision,
        payment_amount: amount,
        payment_currency: currency,
        payment_method: method.toUpperCase(),
        purchase_currency: asset,
        purchase_network: networkOf(chain),
      })
      return {
        coinbaseFee: quote.coinbase_fee,
        networkFee: quote.network_fee,
        paymentSubtotal: quote.payment_subtotal,
        paymentTotal: quote.payment_total,
        purchaseAmount: quote.purchase_amount,
        quoteId: quote.quote_id,
      }
    },
    async createUrl({
      chain,
      asset,
      address,
      projectId,
      amount,
      cryptoAmount,
      currency,
      method,
      clientIp,
    }) {
      // The token names one network and one asset, so the page can deliver nowhere else.
      const addresses = [{ address, blockchains: [networkOf(chain)] }]
      const { token } = await api('/token', tokenShape, { addresses, assets: [asset], clientIp })
      const query = new URLSearchParams({
        sessionToken: token,
        defaultNetwork: networkOf(chain),
        defaultAsset: asset,
        defaultExperience: 'buy',
        defaultPaymentMethod: method.toUpperCase(),
        fiatCurrency: currency,
        partnerUserRef: userRef(projectId, address),
        ...(amount && { presetFiatAmount: amount }),
        ...(cryptoAmount && { presetCryptoAmount: cryptoAmount }),
      })
      return `${url}/buy/select-asset?${query}`
    },
    async getPurchases({ chain, address, projectId, cursor }) {
      if (!networkOf(chain)) return { data: [], next: null }
      const query = new URLSearchParams({ page_size: '20', ...(cursor && { page_key: cursor }) })
      const page = await api(
        `/buy/user/${userRef(projectId, address)}/transactions?${query}`,
        purchasesShape,
      )
      return {
        data: page.transactions.flatMap((item) => toHistory(item, chain, address)),
        next: page.next_page_key || null,
      }
    },
  }
}
