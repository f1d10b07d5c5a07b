import { priceRoute } from '@latchkey/core/schemas'
import { requireAddress } from '../chains/address.ts'
import type { Feature } from '../gateway.ts'
import { orUnavailable } from '../sources/source.ts'
import { createDefiLlama } from './defillama.ts'

// The second is ERC-7528's stand-in for a native token.
const native = /^(native|0xe{40})$/i

export const prices: Feature = {
  probes({ settings, chains }) {
    const source = createDefiLlama(settings)
    if (!source) return []
    return chains.all
      .filter((chain) => chain.defillama?.native)
      .map((chain) => ({
        subject: `${chain.id} prices`,
        fix: 'Check DEFILLAMA_URL, and that chain’s "defillama" in CHAINS_FILE.',
        async run() {
          const price = (await source(chain, ['native'])).get('native')
          if (!price) throw new Error(`DefiLlama has no price for ${chain.defillama?.native}`)
          return `${chain.nativeCurrency.symbol} is at $${price}`
        },
      }))
  },
  setup(gateway) {
    gateway.route(priceRoute, { cost: 5 }, async ({ body }) => {
      const asked = body.addresses.map((address, index) => {
        const field = `addresses.${index}`
        const [namespace, reference, token = ''] = address.split(':')
        const chain = gateway.chains.require(`${namespace}:${reference}`, field)
        const key = native.test(token) ? 'native' : requireAddress(chain.namespace, token, field)
        return { address, chain, key }
      })
      const byChain = new Map(
        await Promise.all(
          [...new Set(asked.map(({ chain }) => chain))].map(async (chain) => {
            const keys = asked.filter((item) => item.chain === chain).map(({ key }) => key)
            return [chain, await orUnavailable(gateway.prices(chain, keys))] as const
          }),
        ),
      )
      return {
        fungibles: asked.flatMap(({ address, chain, key }) => {
          const price = byChain.get(chain)?.get(key)
          return price ? [{ address, price }] : []
        }),
      }
    })
  },
}
