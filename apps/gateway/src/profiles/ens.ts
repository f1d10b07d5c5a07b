import {
  BaseError,
  ContractFunctionRevertedError,
  createClient,
  custom,
  getAddress,
  type Hex,
  isHex,
} from 'viem'
import { getEnsAddress, getEnsName, getEnsText, toCoinType } from 'viem/ens'
import type { Chain } from '../chains/chains.ts'
import type { Gateway } from '../gateway.ts'
import { BadStatus, type FetchPublic } from '../outbound/fetch-public.ts'
import { resolveAvatar } from './avatar.ts'
import type { NameSource } from './source.ts'

const noRecord = [
  'ResolverNotFound',
  'ResolverNotContract',
  'ResolverError',
  'ReverseAddressMismatch',
  'UnsupportedResolverProfile',
]

// Left to itself, viem also reads an offchain resolver's outage as "no such name".
async function orNone<Value>(answer: Promise<Value | null>): Promise<Value | undefined> {
  try {
    return (await answer) ?? undefined
  } catch (error) {
    const revert =
      error instanceof BaseError && error.walk((at) => at instanceof ContractFunctionRevertedError)
    if (
      revert instanceof ContractFunctionRevertedError &&
      noRecord.includes(`${revert.data?.errorName}`)
    )
      return undefined
    if (
      error instanceof BaseError &&
      error.walk((at) => at instanceof BadStatus && at.status === 404)
    )
      return undefined
    if (revert instanceof ContractFunctionRevertedError && revert.data?.errorName === 'HttpError')
      if (revert.data.args?.[0] === 404) return undefined
    throw error
  }
}

/** EIP-3668's request, through the guarded client. */
async function requestOffchain(
  fetchPublic: FetchPublic,
  { urls, data, sender }: { urls: readonly string[]; data: Hex; sender: Hex },
): Promise<Hex> {
  let failure: unknown = new Error('The resolver names no gateway')
  for (const template of urls.slice(0, 3))
    try {
      const url = template.replaceAll('{sender}', sender.toLowerCase()).replaceAll('{data}', data)
      const json = template.includes('{data}') ? undefined : { data, sender }
      const text = (await fetchPublic(url, { maxBytes: 200_000, json })).toString()
      const answer = isHex(text) ? text : JSON.parse(text).data
      if (isHex(answer)) return answer
      failure = new Error('The resolver’s gateway gave no data')
    } catch (error) {
      failure = error
    }
  // viem hands the status of an error with this name on to the universal resolver.
  if (failure instanceof BadStatus)
    Object.assign(failure, { name: 'HttpRequestError', shortMessage: failure.message })
  throw failure
}

async function isContract({ rpc }: Chain, address: string): Promise<boolean> {
  const code = await rpc.request<string>({ method: 'eth_getCode', params: [address, 'latest'] })
  // An account that delegates under EIP-7702 still has its key on every chain.
  return code !== '0x' && !code.startsWith('0xef0100')
}

export function createEnsSource(
  gateway: Gateway,
  home: Chain,
  universalResolver: string,
): NameSource {
  const client = createClient({
    transport: custom(home.rpc, { retryCount: 0 }),
    ccipRead: { request: (lookup) => requestOffchain(gateway.fetchPublic, lookup) },
  })
  const common = { universalResolverAddress: universalResolver as Hex, strict: true }
  const readAddress = (name: string, coinType?: bigint): Promise<string | undefined> =>
    orNone(getEnsAddress(client, { ...common, name, coinType }))

  return {
    getName: (address) => orNone(getEnsName(client, { ...common, address: address as Hex })),
    async getAddress(name, chain = home) {
      if (chain === home) return readAddress(name)
      const chainId = Number(chain.id.split(':')[1])
      const own = chainId < 2 ** 31 ? await readAddress(name, toCoinType(chainId)) : undefined
      if (own) return getAddress(own)
      // A contract wallet may not exist on the other chain, and what is sent there would be lost.
      const address = await readAddress(name)
      return address && !(await isContract(home, address)) ? address : undefined
    },
    async getAvatar(name, address) {
      const record = await orNone(getEnsText(client, { ...common, name, key: 'avatar' }))
      return record && resolveAvatar(gateway, record, address)
    },
  }
}
