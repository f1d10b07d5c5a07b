import { createCache } from '../../cache.ts'
import { fillTokenId, readMetadata } from '../../outbound/metadata.ts'
import type { Collectible, SourceContext, Token } from '../source.ts'
import { callEach, tokenCall, toText, toUint } from './calls.ts'

export interface Contracts {
  /** Leaves out a contract that has no decimals, since its amounts cannot be read. */
  getTokens(addresses: readonly string[]): Promise<Map<string, Token>>
  getName(address: string): Promise<string | undefined>
  getCollectible(id: Pick<Collectible, 'address' | 'tokenId' | 'standard'>): Promise<Collectible>
}

/** What token contracts say about themselves. */
export function createContracts({ chain, settings, fetchPublic }: SourceContext): Contracts {
  const seconds = 30 * settings.CACHE_SECONDS
  const tokens = createCache<{ token?: Token }>({ seconds, maxBytes: 1_000_000 })
  const collectibles = createCache<Collectible>({ seconds, maxBytes: 2_000_000 })

  async function readToken(address: string): Promise<{ token?: Token }> {
    const calls = (['name', 'symbol', 'decimals'] as const).map((name) => tokenCall(address, name))
    const answers = await callEach(chain.rpc, calls)
    const [name, symbol = '?'] = answers.slice(0, 2).map((data) => toText(data)?.slice(0, 200))
    const decimals = toUint(answers[2])
    if (decimals === undefined || decimals > 255n) return {}
    return { token: { address, name: name ?? symbol, symbol, decimals: Number(decimals) } }
  }

  return {
    async getTokens(addresses) {
      const found = await Promise.all(
        [...new Set(addresses)].map(async (address) => {
          const token =
            chain.listed.get(address) ?? (await tokens.get(address, () => readToken(address))).token
          return token ? [[address, token] as const] : []
        }),
      )
      return new Map(found.flat())
    },
    getName: async (address) =>
      toText((await callEach(chain.rpc, [tokenCall(address, 'name')]))[0]),
    getCollectible: async ({ address, tokenId, standard }) =>
      collectibles.get(`${address} ${tokenId}`, async () => {
        const id = BigInt(tokenId)
        const answers = await callEach(chain.rpc, [
          tokenCall(address, 'name'),
          tokenCall(address, standard === 'erc721' ? 'tokenURI' : 'uri', id),
        ])
        const [collection, uri] = answers.map(toText)
        const filled = uri && fillTokenId(uri, id)
        const metadata = filled ? await readMetadata(filled, fetchPublic) : {}
        return { address, tokenId, standard, collection, ...metadata }
      }),
  }
}
