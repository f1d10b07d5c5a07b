import * as z from 'zod/mini'
import { addressSchema, chainIdSchema, numericSchema } from './fields.ts'
import { defineRoute } from './route.ts'

const provider = z.enum(['coinbase', 'meld'])
const symbol = z.string().check(z.regex(/^[\w.]{1,20}$/, 'must be a ticker such as USDC'))
const fiatCode = z.string().check(z.regex(/^[A-Z]{3}$/, 'must be a currency code such as USD'))
const fiatAmount = z
  .string()
  .check(z.regex(/^\d{1,12}(\.\d{1,2})?$/, 'must be an amount such as 25.00'))
const method = z.string().check(z.regex(/^[a-z_]{1,40}$/, 'must be a method such as card'))
const region = {
  country: z.optional(z.string().check(z.regex(/^[A-Z]{2}$/, 'must be a code such as US'))),
  subdivision: z.optional(z.string().check(z.regex(/^[A-Z\d]{1,3}$/, 'must be a code such as NY'))),
}
const money = z.object({ amount: numericSchema, currency: z.string() })

const providerInfo = z.object({
  name: provider,
  label: z.string(),
  feeRange: z.string(),
  url: z.string(),
  supportedChains: z.array(chainIdSchema),
  /** Whether it gives quotes before its own page opens. */
  quotes: z.boolean(),
  /** Whether a URL is made only for a wallet that has signed for it. */
  needsProof: z.boolean(),
})

const options = z.object({
  purchaseCurrencies: z.array(
    z.object({
      id: z.string(),
      name: z.string(),
      symbol: z.string(),
      networks: z.array(
        z.object({
          name: z.string(),
          display_name: z.string(),
          chain_id: z.string(),
          contract_address: z.string(),
        }),
      ),
    }),
  ),
  paymentCurrencies: z.array(
    z.object({
      id: z.string(),
      payment_method_limits: z.array(
        z.object({ id: z.string(), min: numericSchema, max: numericSchema }),
      ),
    }),
  ),
})

const quote = z.object({
  coinbaseFee: money,
  networkFee: money,
  paymentSubtotal: money,
  paymentTotal: money,
  purchaseAmount: money,
  quoteId: z.string(),
})

export type OnrampProvider = z.output<typeof providerInfo>
export type OnrampOptions = z.output<typeof options>
export type OnrampQuote = z.output<typeof quote>

export const onrampProvidersRoute = defineRoute({
  method: 'GET',
  path: '/v1/onramp/providers',
  summary: 'The providers that the operator has set up',
  response: z.object({ providers: z.array(providerInfo) }),
})

export const onrampOptionsRoute = defineRoute({
  method: 'GET',
  path: '/v1/onramp/options',
  summary: 'What a provider sells on a chain, and its limits',
  query: z.object({ chainId: chainIdSchema, provider: z.optional(provider), ...region }),
  response: options,
})

export const onrampQuoteRoute = defineRoute({
  method: 'POST',
  path: '/v1/onramp/quote',
  summary: 'Coinbase’s quote for a payment, fees included',
  body: z.object({
    purchaseCurrency: symbol,
    paymentCurrency: fiatCode,
    paymentMethod: z.optional(method),
    amount: fiatAmount,
    network: chainIdSchema,
    ...region,
  }),
  response: quote,
})

export const onrampUrlRoute = defineRoute({
  method: 'POST',
  path: '/v1/generators/onrampurl',
  summary: 'The provider’s page, set to one wallet on one network',
  body: z.object({
    provider: z.optional(provider),
    destinationWallets: z.tuple([z.object({ address: addressSchema, assets: z.tuple([symbol]) })]),
    defaultNetwork: chainIdSchema,
    defaultExperience: z.optional(z.literal('buy')),
    presetFiatAmount: z.optional(fiatAmount),
    presetCryptoAmount: z.optional(numericSchema.check(z.maxLength(40))),
    paymentCurrency: z.optional(fiatCode),
    paymentMethod: z.optional(method),
    /** The wallet's signature of `onrampProofMessage`. */
    proof: z.optional(
      z.object({
        issuedAt: z.int().check(z.gte(0), z.lte(8e15)),
        signature: z.string().check(z.maxLength(20_000)),
      }),
    ),
    ...region,
  }),
  response: z.object({ url: z.string().check(z.regex(/^https?:\/\//)) }),
})

/** The gateway rebuilds this text to check a signature, so its wording is part of the route. */
export function onrampProofMessage(params: {
  projectId: string
  chainId: string
  address: string
  /** In ms. */
  issuedAt: number
}): string {
  return [
    'Confirm that this wallet is yours, to buy crypto into it. Signing is free and moves nothing.',
    '',
    `Wallet: ${params.chainId}:${params.address}`,
    `Project: ${params.projectId}`,
    `Issued at: ${new Date(params.issuedAt).toISOString()}`,
  ].join('\n')
}

/** What is offered where a provider does not say: these tickers, for US dollars. */
export function defaultOnrampOptions(symbols: readonly string[]): OnrampOptions {
  const limits = [
    { id: 'card', min: '10.00', max: '7500.00' },
    { id: 'ach_bank_account', min: '10.00', max: '25000.00' },
  ]
  return {
    purchaseCurrencies: symbols.map((id) => ({ id, name: id, symbol: id, networks: [] })),
    paymentCurrencies: [{ id: 'USD', payment_method_limits: limits }],
  }
}
