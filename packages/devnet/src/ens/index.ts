import type { Hex } from 'viem'
import { namehash, normalize, toCoinType } from 'viem/ens'
import { type Chain, deploy, write } from '../tokens/deployer.ts'
import { OffchainResolver, Registry, Resolver, UniversalResolver } from './contracts.generated.ts'

/** A name on the local ENS, and what it points to. */
export interface NameRecords {
  name: string
  address: string
  /** Also makes it the address's own name. True by default. */
  primary?: boolean
  /** Text records, such as `avatar`. */
  texts?: Record<string, string>
  /** Other addresses, by EVM chain id. */
  chainAddresses?: Record<number, string>
}

/** ENS on a local chain. */
export interface Ens {
  /** The address that it has on Ethereum. */
  universalResolver: Hex
  register(records: NameRecords): Promise<void>
  /** Writes a reverse record alone, true or not. */
  claimName(address: string, name: string): Promise<void>
  /** Hands a name and all below it to a resolver contract. */
  setResolver(name: string, resolver: string): Promise<void>
  /** Hands a zone to a CCIP-Read gateway, whose `data` is taken as the record's encoded answer. */
  delegate(zone: string, gatewayUrl: string): Promise<void>
}

const registry = { ...Registry, address: '0x00000000000C2E074eC69A0dFb2997BA6C7d2e1e' } as const
const resolver = { ...Resolver, address: '0x000000000000000000000000000000000000e115' } as const
const universal = {
  ...UniversalResolver,
  address: '0xeeeeeeee14d718c2b47d9923deab1335e144eeee',
} as const

/** Puts a small ENS on an anvil chain, which viem's ENS actions read as they do the real one. */
export async function installEns(chain: Chain): Promise<Ens> {
  for (const { address, code } of [registry, resolver, universal])
    await chain.rpc('anvil_setCode', [address, code])

  async function setResolver(name: string, to: string): Promise<void> {
    await write(chain, registry, 'setResolver', [namehash(normalize(name)), to])
  }
  async function claimName(address: string, name: string): Promise<void> {
    const reverse = `${address.slice(2).toLowerCase()}.addr.reverse`
    await setResolver(reverse, resolver.address)
    await write(chain, resolver, 'setName', [namehash(reverse), name])
  }

  return {
    universalResolver: universal.address,
    setResolver,
    claimName,
    async register({ name, address, primary = true, texts = {}, chainAddresses = {} }) {
      const node = namehash(normalize(name))
      await setResolver(name, resolver.address)
      for (const [chainId, value] of Object.entries({ 1: address, ...chainAddresses }))
        await write(chain, resolver, 'setAddr', [node, toCoinType(Number(chainId)), value])
      for (const [key, value] of Object.entries(texts))
        await write(chain, resolver, 'setText', [node, key, value])
      if (primary) await claimName(address, normalize(name))
    },
    delegate: async (zone, gatewayUrl) =>
      setResolver(zone, await deploy(chain, OffchainResolver, [gatewayUrl])),
  }
}
