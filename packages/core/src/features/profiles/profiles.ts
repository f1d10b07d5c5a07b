import type { Namespace } from '../../base/caip.ts'
import type { LatchkeyError } from '../../base/error.ts'
import { refusal } from '../../base/refusal.ts'
import type { StorageRecord } from '../../base/storage/storage.ts'
import { safeImageUrl } from '../../base/url.ts'
import { abortError, linkedController, loaded } from '../../base/wait.ts'
import type { Profile } from '../../contracts/names.ts'
import type { Network } from '../../contracts/network.ts'
import { gateway } from '../../data/api/gateway.ts'
import { defineFeature } from '../../kernel/feature.ts'
import type { Latchkey } from '../../kernel/latchkey.ts'

/** A name, with the address that it points to. */
export interface ResolvedName extends Profile {
  readonly address: string
}

/** Finds the name of an address, and the address of a name. */
export interface Identities {
  /**
   * An address's name, checked forward and cached for five minutes. It also goes into
   * `getState().profiles`. It gives `undefined` where there is none, or nobody can say.
   */
  lookUp(params: {
    address: string
    namespace?: Namespace | undefined
    force?: boolean | undefined
  }): Promise<Profile | undefined>
  /** Where to pay a name on the current network. Never cached. Rejects with the reason. */
  resolve(params: {
    name: string
    namespace?: Namespace | undefined
    signal?: AbortSignal | undefined
  }): Promise<ResolvedName>
}

type Cached = [key: string, time: number, profile: Profile | null]

const cacheTime = 300_000
const cacheSize = 20
/** An avatar may be a whole image in a `data:` URL. */
const longestAvatar = 8_000

const record: StorageRecord<Cached[]> = {
  name: 'identities',
  version: 1,
  parse: (data) =>
    (data as Cached[]).filter(
      ([, time, profile]) =>
        time <= Date.now() &&
        Date.now() - time < cacheTime &&
        (!profile || typeof profile.name === 'string'),
    ),
}

/** Gives the client's lookups of names and avatars. */
export const identities: (client: Latchkey) => Identities = /* @__PURE__ */ defineFeature(
  ({ config, state, storage, networks, logger }, { client, onDestroy }) => {
    const api = gateway(client)
    const asking = new Map<string, Promise<Profile | undefined>>()
    const stopped = new AbortController()
    onDestroy(() => stopped.abort())
    const schemas = (): Promise<typeof import('../../data/api/schemas/identity.ts')> =>
      loaded(import('../../data/api/schemas/identity.ts'))

    /** The gateway goes first here, since it can follow avatars to IPFS and to NFTs. */
    async function find(
      address: string,
      network: Network,
      force: boolean,
    ): Promise<Profile | undefined> {
      let failure: unknown
      try {
        const schema = api.configured ? (await schemas()).identityRoute.response : undefined
        const query = { forceUpdate: force || undefined, chainId: network.caipNetworkId }
        const answer = schema && (await api.get(`/v1/identity/${address}`, { schema, query }))
        if (answer?.name) return { name: answer.name, avatar: answer.avatar ?? undefined }
      } catch (error) {
        failure = error
      }
      const names = await config.adapters.get(network.chainNamespace)?.loadNames?.()
      const profile = await names?.lookUp({ address, network, signal: stopped.signal })
      if (!profile && failure) throw failure
      return profile
    }

    async function read(
      key: string,
      ...query: Parameters<typeof find>
    ): Promise<Profile | undefined> {
      const profile = await find(...query)
      const others = storage.read(record)?.filter(([other]) => other !== key) ?? []
      const own: Cached[] =
        (profile?.avatar?.length ?? 0) > longestAvatar ? [] : [[key, Date.now(), profile ?? null]]
      storage.write(record, [...own, ...others].slice(0, cacheSize))
      return profile
    }

    return {
      async lookUp({ address, namespace = state.activeNamespace, force = false }) {
        if (!config.adapters.get(namespace)?.loadNames) return undefined
        const network = networks.current(namespace)
        const key = `${network.caipNetworkId}:${address}`
        const cached = force ? undefined : storage.read(record)?.find(([other]) => other === key)
        if (!cached && (force || !asking.has(key)))
          asking.set(
            key,
            read(key, address, network, force).finally(() => asking.delete(key)),
          )
        try {
          const found = cached ? cached[2] : await asking.get(key)
          const profile = found
            ? { name: found.name, avatar: safeImageUrl(found.avatar) }
            : undefined
          const changed = JSON.stringify(profile) !== JSON.stringify(state.profiles[address])
          if (changed && networks.current(namespace).caipNetworkId === network.caipNetworkId)
            state.profiles[address] = profile && { ...profile }
          return profile
        } catch (error) {
          logger.log('warn', `No name for an address: ${(error as LatchkeyError).code}`)
          return undefined
        }
      },

      async resolve({ name: text, namespace = state.activeNamespace, signal: given }) {
        const network = networks.current(namespace)
        const { signal } = linkedController(given)
        const names = await config.adapters.get(namespace)?.loadNames?.()
        if (!names) throw refusal('INVALID_ADDRESS', 'addressFormat', { network: network.name })
        const name = await names.normalize(text.trim())
        if (!name) throw refusal('INVALID_ADDRESS', 'nameInvalid')

        // Money goes to this address, so the chain is asked first. The gateway adds offchain names.
        let failed = false
        const fail = (): undefined => {
          failed = true
        }
        const address = await names.resolve({ name, network, signal }).catch(fail)
        if (address) return { name, address }
        if (api.configured) {
          const schema = (await schemas()).resolveNameRoute.response
          const request = { schema, signal, query: { chainId: network.caipNetworkId } }
          const answer = await api.get(`/v1/ens/${encodeURIComponent(name)}`, request).catch(fail)
          if (answer?.address && answer.name === name)
            return { name, address: answer.address, avatar: answer.avatar ?? undefined }
        }
        if (signal.aborted) throw abortError(signal)
        if (failed) throw refusal('RPC_UNAVAILABLE', 'nameFailed')
        throw refusal('INVALID_ADDRESS', 'nameUnknown', { name, network: network.name })
      },
    }
  },
)
