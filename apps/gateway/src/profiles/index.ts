import { identityRoute, type RouteResponse, resolveNameRoute } from '@latchkey/core/schemas'
import { invalidField } from '@latchkey/server'
import { normalize } from 'viem/ens'
import { createCache } from '../cache.ts'
import { requireAddress } from '../chains/address.ts'
import { probeContracts } from '../doctor/contracts.ts'
import type { Feature } from '../gateway.ts'
import { orUnavailable } from '../sources/source.ts'
import { createEnsSource } from './ens.ts'
import type { NameSource } from './source.ts'

type Identity = RouteResponse<typeof identityRoute>

function normaliseName(name: string): string | undefined {
  try {
    return name.includes('.') && name.length <= 255 ? normalize(name) : undefined
  } catch {
    return undefined
  }
}

export const identity: Feature = {
  probes: ({ chains }) =>
    chains.all.flatMap((chain) => (chain.ens ? probeContracts(chain, 'ens', chain.ens) : [])),
  setup(gateway) {
    const { route, chains, nameSources, images, settings, log } = gateway
    const home = chains.all.find((chain) => chain.ens)
    if (home?.ens) nameSources.push(createEnsSource(gateway, home, home.ens.universalResolver))
    const cache = createCache<Identity>({
      seconds: 6 * settings.CACHE_SECONDS,
      maxBytes: 4_000_000,
    })

    const keeperOf = (name: string): NameSource | undefined =>
      nameSources.find((source) => source.owns?.(name))

    // A broken picture must not take the name with it.
    async function findAvatar(
      source: NameSource,
      name: string,
      address: string,
    ): Promise<string | null> {
      try {
        return images.link(await source.getAvatar(name, address)) ?? null
      } catch (error) {
        log.debug('an avatar could not be read', { error })
        return null
      }
    }

    async function identify(address: string): Promise<Identity> {
      for (const source of nameSources) {
        const name = await source.getName(address)
        // Anyone can claim any name in a reverse record, also one that only looks like another.
        if (!name || normaliseName(name) !== name) continue
        const keeper = keeperOf(name)
        if (
          keeper !== source &&
          (await (keeper ?? source).getAddress(name))?.toLowerCase() !== address
        )
          continue
        return { name, avatar: await findAvatar(source, name, address) }
      }
      return { name: null, avatar: null }
    }

    route(identityRoute, { cost: 5, flag: 'identity' }, async ({ params, query }) => {
      const address = requireAddress('eip155', params.address)
      const { chainId } = query
      if (chainId !== undefined && !/^eip155:[1-9]\d{0,15}$/.test(chainId))
        throw invalidField('chainId', 'must be an EVM chain')
      const found = await cache.get(
        address,
        () => orUnavailable(identify(address)),
        query.forceUpdate !== undefined,
      )
      if (!found.name || !chainId) return found
      // A smart account's name holds only on the chains where it was registered.
      const holds = await keeperOf(found.name)?.resolvesOn?.(found.name, Number(chainId.slice(7)))
      return holds === false ? { name: null, avatar: null } : found
    })

    route(resolveNameRoute, { cost: 10, flag: 'identity' }, async ({ params, query }) => {
      const name = normaliseName(params.name.trim())
      if (!name) throw invalidField('name', 'is not a valid ENS name')
      const chain = query.chainId ? chains.require(query.chainId) : undefined
      if (chain && chain.namespace !== 'eip155')
        throw invalidField('chainId', 'must be an EVM chain')
      const keeper = keeperOf(name)
      for (const source of keeper ? [keeper] : nameSources) {
        const address = await orUnavailable(source.getAddress(name, chain))
        if (address) return { name, address, avatar: await findAvatar(source, name, address) }
      }
      return { name, address: null, avatar: null }
    })
  },
}
