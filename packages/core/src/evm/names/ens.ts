import { keccak_256 } from '@noble/hashes/sha3.js'
import { bytesToHex, concatBytes, hexToBytes, utf8ToBytes } from '@noble/hashes/utils.js'
import { LatchkeyError } from '../../base/error.ts'
import { loaded } from '../../base/wait.ts'
import type { AdapterHost } from '../../contracts/adapter.ts'
import type { NameService } from '../../contracts/names.ts'
import type { Network } from '../../contracts/network.ts'
import { type AbiReader, type AbiValue, decode, encodeCall, selector } from '../ledger/abi.ts'
import { toChecksum } from '../ledger/address.ts'
import { ifRefused, type Node, nodeOf } from '../ledger/node.ts'

interface Registry {
  node: Node
  resolver: string
  home: Network
}

/** viem's chains name theirs. */
function resolverOf(network: Network): string | undefined {
  const { contracts } = network as { contracts?: { ensUniversalResolver?: { address: string } } }
  if (Number(network.id) === 1) return '0xeeeeeeee14d718c2b47d9923deab1335e144eeee'
  return contracts?.ensUniversalResolver?.address
}

/** Nodes and libraries put a revert's data at different depths. */
function mentions(value: unknown, text: string, depth = 0): boolean {
  if (typeof value === 'string') return value.includes(text)
  if (!value || depth > 6) return false
  const { message, data, cause } = value as Record<string, unknown>
  return [message, data, cause].some((inner) => mentions(inner, text, depth + 1))
}

async function ask(
  { node, resolver }: Registry,
  signature: string,
  ...values: AbiValue[]
): Promise<AbiReader | undefined> {
  const data = await node.call(resolver, signature, ...values, []).catch((error) => {
    ifRefused(error)
    if (mentions(error, selector('OffchainLookup(address,string[],bytes,bytes4,bytes)')))
      throw new LatchkeyError('UNSUPPORTED', 'An offchain name needs a gateway', { cause: error })
    if (!mentions(error, 'revert')) throw error
  })
  return data && data !== '0x' ? decode(data) : undefined
}

async function readRecord(
  registry: Registry,
  name: string,
  signature: string,
  ...values: AbiValue[]
): Promise<AbiReader | undefined> {
  const labels = name.split('.').map((label) => utf8ToBytes(label))
  if (labels.some(({ length }) => length > 255)) return undefined
  const namehash = labels.reduceRight<Uint8Array>(
    (parent, label) => keccak_256(concatBytes(parent, keccak_256(label))),
    new Uint8Array(32),
  )
  const dnsName = Uint8Array.from([...labels.flatMap((label) => [label.length, ...label]), 0])
  const call = encodeCall(signature, BigInt(`0x${bytesToHex(namehash)}`), ...values)
  const method = 'resolveWithGateways(bytes,bytes,string[])'
  const record = (await ask(registry, method, dnsName, hexToBytes(call.slice(2))))?.bytes(0)
  return record?.length ? decode(bytesToHex(record)) : undefined
}

const usable = (address: string | undefined): string | undefined =>
  address?.length === 42 && BigInt(address) ? toChecksum(address) : undefined

const readAddress = async (registry: Registry, name: string): Promise<string | undefined> =>
  usable((await readRecord(registry, name, 'addr(bytes32)'))?.address(0))

export function createEns(host: AdapterHost): NameService {
  /** A testnet's ENS serves that testnet alone; Ethereum's serves the rest. */
  function registryFor(scope: { network: Network; signal: AbortSignal }): Registry | undefined {
    const home = resolverOf(scope.network)
      ? scope.network
      : host.networks.find(({ id }) => Number(id) === 1)
    const resolver = home && resolverOf(home)
    return resolver
      ? { home, resolver, node: nodeOf(host, { ...scope, network: home }) }
      : undefined
  }

  const normalize: NameService['normalize'] = async (name) =>
    (await loaded(import('./normalize.ts'))).normalize(name)

  return {
    normalize,
    async resolve({ name, ...scope }) {
      const registry = registryFor(scope)
      if (!registry || registry.home === scope.network)
        return registry && readAddress(registry, name)
      const chainId = BigInt(scope.network.id)
      // ENSIP-11 has no coin type for a larger chain id.
      const own =
        chainId < 2n ** 31n &&
        (await readRecord(registry, name, 'addr(bytes32,uint256)', 2n ** 31n + chainId))
      const forChain = own && usable(`0x${bytesToHex(own.bytes(0))}`)
      const address = forChain || (await readAddress(registry, name))
      if (forChain || !address) return address
      // A contract wallet may not exist on the other chain. An EIP-7702 account keeps its key there.
      const code = await registry.node.ask('eth_getCode', address, 'latest')
      return code === '0x' || code.startsWith('0xef0100') ? address : undefined
    },
    async lookUp({ address, ...scope }) {
      const registry = registryFor(scope)
      if (!registry) return undefined
      const method = 'reverseWithGateways(bytes,uint256,string[])'
      const name = (await ask(registry, method, hexToBytes(address.slice(2)), 60n))?.text(0)
      // Anyone can claim any name in a reverse record, also one that only looks like another.
      if (!name || (await normalize(name)) !== name) return undefined
      if ((await readAddress(registry, name)) !== toChecksum(address)) return undefined
      const avatar = await readRecord(registry, name, 'text(bytes32,string)', utf8ToBytes('avatar'))
        .then((record) => record?.text(0))
        .catch(() => undefined)
      return { name, avatar: /^(https:\/\/|data:image\/)/.test(avatar ?? '') ? avatar : undefined }
    },
  }
}
