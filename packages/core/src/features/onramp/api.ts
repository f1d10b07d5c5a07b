import type { CaipAddress } from '../../base/caip.ts'
import { parseCaipAddress } from '../../base/parse-caip.ts'
import { loaded } from '../../base/wait.ts'
import { rethrowAs } from '../../data/api/failure.ts'
import { gateway } from '../../data/api/gateway.ts'
import type { OnrampOptions, OnrampProvider, OnrampQuote } from '../../data/api/schemas/onramp.ts'
import { contextOf } from '../../kernel/context-of.ts'
import { reportFault } from '../../kernel/feedback/report.ts'
import type { Latchkey } from '../../kernel/latchkey.ts'
import { isOnrampRestricted } from './availability.ts'

declare module '../../base/error.ts' {
  interface ErrorCodes {
    /** The amount is outside the provider's limits. */
    ONRAMP_LIMIT: true
    /** The provider refused the order; the message is its own. */
    ONRAMP_REFUSED: true
    /** The provider needs a fresh signature by the wallet: call `prove`. */
    ONRAMP_PROOF_REQUIRED: true
  }
}

export interface Order {
  account: CaipAddress
  provider: OnrampProvider['name']
  purchaseCurrency: string
  paymentCurrency: string
  paymentMethod: string
  /** With two decimals. */
  amount: string
}

export interface Proof {
  issuedAt: number
  signature: string
}

export interface OnrampApi {
  providers(networkId: string): Promise<OnrampProvider[]>
  /** Falls back to the defaults. */
  options(networkId: string, provider: string): Promise<OnrampOptions>
  quote(order: Order): Promise<OnrampQuote>
  prove(account: CaipAddress, signal: AbortSignal): Promise<Proof>
  url(order: Order, proof: Proof | undefined): Promise<string>
}

const schemas = (): Promise<typeof import('../../data/api/schemas/onramp.ts')> =>
  loaded(import('../../data/api/schemas/onramp.ts'))

const rethrow = /* @__PURE__ */ rethrowAs({
  OUT_OF_LIMITS: 'ONRAMP_LIMIT',
  PROVIDER_REFUSED: 'ONRAMP_REFUSED',
  PROOF_REQUIRED: 'ONRAMP_PROOF_REQUIRED',
})

export const usualAsset = (networkId: string): string =>
  networkId.startsWith('solana:') ? 'SOL' : 'USDC'

export function createOnrampApi(client: Latchkey): OnrampApi {
  const api = gateway(client)
  const { options } = contextOf(client).config
  const { providers: wanted, country, subdivision } = options.onramp ?? {}
  const report = reportFault(client)
  const region = { country, subdivision }

  return {
    async providers(networkId) {
      if (!api.configured || isOnrampRestricted(options)) return []
      const { path, response: schema } = (await schemas()).onrampProvidersRoute
      const { providers } = await api.get(path, { schema }).catch((error) => {
        if (![403, 404].includes(error.cause?.status)) report(error)
        return { providers: [] }
      })
      return providers.filter(
        ({ name, supportedChains }) =>
          supportedChains.includes(networkId) &&
          (!wanted || (Array.isArray(wanted) && wanted.includes(name))),
      )
    },
    async options(chainId, provider) {
      const { onrampOptionsRoute: route, defaultOnrampOptions } = await schemas()
      return api
        .get(route.path, { schema: route.response, query: { chainId, provider, ...region } })
        .catch(report)
        .catch(() => defaultOnrampOptions([usualAsset(chainId)]))
    },
    async quote({ account, provider: _, ...order }) {
      const { path, response: schema } = (await schemas()).onrampQuoteRoute
      const body = { ...order, ...region, network: parseCaipAddress(account).networkId }
      return api.post(path, { schema, body }).catch(rethrow).catch(report)
    },
    async prove(account, signal) {
      const { namespace, networkId: chainId, address } = parseCaipAddress(account)
      const { onrampProofMessage } = await schemas()
      const issuedAt = Date.now()
      const message = onrampProofMessage({
        projectId: options.projectId ?? '',
        chainId,
        address,
        issuedAt,
      })
      return { issuedAt, signature: await client.signMessage({ namespace, message, signal }) }
    },
    async url({ account, purchaseCurrency, amount, ...order }, proof) {
      const { networkId, address } = parseCaipAddress(account)
      const { path, response: schema } = (await schemas()).onrampUrlRoute
      const body = {
        ...order,
        ...region,
        destinationWallets: [{ address, assets: [purchaseCurrency] }],
        defaultNetwork: networkId,
        defaultExperience: 'buy',
        presetFiatAmount: amount,
        proof,
      }
      return (await api.post(path, { schema, body }).catch(rethrow).catch(report)).url
    },
  }
}
