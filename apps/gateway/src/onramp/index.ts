import {
  onrampOptionsRoute,
  onrampProofMessage,
  onrampProvidersRoute,
  onrampQuoteRoute,
  onrampUrlRoute,
} from '@latchkey/core/schemas'
import {
  ConfigError,
  HttpError,
  invalidField,
  readConfig,
  serverSettings,
  takeAll,
} from '@latchkey/server'
import * as z from 'zod'
import { requireAddress } from '../chains/address.ts'
import type { Chain } from '../chains/chains.ts'
import { isSignedBy } from '../chains/signature.ts'
import type { Feature, Gateway, Setup } from '../gateway.ts'
import type { Call } from '../router.ts'
import { baseUrl } from '../settings.ts'
import { type Coinbase, createCoinbase } from './coinbase.ts'
import { createCoinbaseApi } from './coinbase-api.ts'
import { createMeld } from './meld.ts'
import { checkOrder, type Provider, type Region } from './provider.ts'

const onrampSettings = serverSettings.extend({
  COINBASE_KEY_ID: z.string().optional(),
  COINBASE_KEY_SECRET: z.string().optional(),
  COINBASE_API_URL: baseUrl.default('https://api.developer.coinbase.com/onramp/v1'),
  COINBASE_PAY_URL: baseUrl.default('https://pay.coinbase.com'),
  COINBASE_LABEL: z.string().default('Coinbase'),
  MELD_PUBLIC_KEY: z.string().optional(),
  MELD_URL: baseUrl.default('https://meldcrypto.com'),
  MELD_LABEL: z.string().default('Meld'),
  ONRAMP_REGION: z
    .string()
    .regex(
      /^(US-[A-Z]{2}|(?!US)[A-Z]{2})$/,
      'must be a country such as DE, or a US state such as US-NY',
    )
    .default('US-CA'),
})

const flag = 'onramp'
const proofValidMs = 15 * 60_000

function openCoinbase(
  gateway: Setup,
  settings: z.output<typeof onrampSettings>,
): Coinbase | undefined {
  const { COINBASE_KEY_ID: keyId, COINBASE_KEY_SECRET: secret, COINBASE_API_URL: apiUrl } = settings
  if (!keyId && !secret) return undefined
  if (!keyId || !secret) throw new ConfigError('Set both COINBASE_KEY_ID and COINBASE_KEY_SECRET')
  const timeoutMs = gateway.settings.UPSTREAM_TIMEOUT_MS
  const api = createCoinbaseApi({ apiUrl, keyId, secret, timeoutMs, now: gateway.now })
  return createCoinbase(gateway, api, {
    url: settings.COINBASE_PAY_URL,
    label: settings.COINBASE_LABEL,
  })
}

async function checkProof(
  gateway: Gateway,
  chain: Chain,
  { body, project, c }: Call<typeof onrampUrlRoute>,
): Promise<void> {
  const [{ address }] = body.destinationWallets
  const { issuedAt = 0, signature = '' } = body.proof ?? {}
  const message = onrampProofMessage({
    projectId: project.id,
    chainId: chain.id,
    address,
    issuedAt,
  })
  const isFresh = Math.abs(gateway.now() - issuedAt) <= proofValidMs
  if (!isFresh || !(await isSignedBy(chain, { address, message, signature })))
    throw new HttpError(
      401,
      'PROOF_REQUIRED',
      'Sign for this wallet first. If you just did, check your clock.',
    )
  const windowMs = 60_000
  await takeAll(gateway, [
    { key: `onramp:${gateway.clientIp(c)}`, limit: 20, windowMs },
    { key: `onramp:${address.toLowerCase()}`, limit: 10, windowMs },
  ])
}

function readRegion(setting: string): Region {
  const [country = '', subdivision] = setting.split('-')
  return { country, subdivision }
}

export const onramp: Feature = {
  // Meld has only a page for visitors, so there is nothing of it to try.
  probes(setup) {
    const settings = readConfig(onrampSettings, setup.env)
    const coinbase = openCoinbase(setup, settings)
    if (!coinbase) return []
    return setup.chains.all.filter(coinbase.supports).map((chain) => ({
      subject: `${chain.id} Coinbase`,
      fix: 'Check COINBASE_KEY_ID and COINBASE_KEY_SECRET, a secret API key, and this machine’s clock.',
      async run() {
        const options = await coinbase.readOptions(chain, readRegion(settings.ONRAMP_REGION))
        const { length } = options.purchaseCurrencies
        if (length) return `takes the key, and sells ${length} assets`
        return { warning: `It sells nothing there in ${settings.ONRAMP_REGION}. Check "onramp".` }
      },
    }))
  },
  setup(gateway) {
    const { route, chains } = gateway
    const settings = readConfig(onrampSettings, gateway.env)
    const { MELD_PUBLIC_KEY: publicKey, MELD_URL: url, MELD_LABEL: label } = settings
    const coinbase = openCoinbase(gateway, settings)
    const providers = [
      coinbase ?? [],
      publicKey ? createMeld({ url, label, publicKey }) : [],
    ].flat()
    if (!providers.length) return

    function choose(name: string | undefined, chain: Chain): Provider {
      const provider = providers.find(
        (one) => one.name === (name ?? one.name) && one.supports(chain),
      )
      if (provider) return provider
      throw new HttpError(
        400,
        'UNSUPPORTED_CHAIN',
        `${name ?? 'No provider'} is not set up for ${chain.id}.`,
      )
    }

    function regionOf({ country, subdivision }: Partial<Region>): Region {
      return country ? { country, subdivision } : readRegion(settings.ONRAMP_REGION)
    }

    route(onrampProvidersRoute, { flag }, () => ({
      providers: providers.map(({ name, label, feeRange, url, quotes, needsProof, supports }) => {
        const supportedChains = chains.all.filter(supports).map(({ id }) => id)
        return { name, label, feeRange, url, quotes, needsProof, supportedChains }
      }),
    }))

    route(onrampOptionsRoute, { flag, cost: 5 }, ({ query }) => {
      const chain = chains.require(query.chainId)
      return choose(query.provider, chain).getOptions(chain, regionOf(query))
    })

    route(onrampUrlRoute, { flag, cost: 20 }, async (call) => {
      const { body, project, c } = call
      const [{ address, assets }] = body.destinationWallets
      const chain = chains.require(body.defaultNetwork, 'defaultNetwork')
      const provider = choose(body.provider, chain)
      requireAddress(chain.namespace, address, 'destinationWallets.0.address')
      if (body.presetFiatAmount && body.presetCryptoAmount)
        throw invalidField('presetCryptoAmount', 'must not come with presetFiatAmount')
      if (provider.needsProof) await checkProof(gateway, chain, call)
      const checkout = {
        ...regionOf(body),
        chain,
        address,
        asset: assets[0],
        currency: body.paymentCurrency ?? 'USD',
        method: body.paymentMethod ?? 'card',
        amount: body.presetFiatAmount,
        cryptoAmount: body.presetCryptoAmount,
        projectId: project.id,
        // An IPv6 client is known by its /64, which places it as well as the whole address does.
        clientIp: gateway.clientIp(c).replace('/64', ''),
      }
      await checkOrder(provider, checkout)
      return { url: await provider.createUrl(checkout) }
    })

    if (!coinbase) return
    gateway.purchaseSources.set(coinbase.name, coinbase.getPurchases)
    route(onrampQuoteRoute, { flag, cost: 10 }, async ({ body }) => {
      const chain = chains.require(body.network, 'network')
      const {
        purchaseCurrency: asset,
        paymentCurrency: currency,
        paymentMethod: method = 'card',
      } = body
      const order = { ...regionOf(body), chain, asset, currency, method, amount: body.amount }
      await checkOrder(choose(coinbase.name, chain), order)
      return coinbase.getQuote(order)
    })
  },
}
