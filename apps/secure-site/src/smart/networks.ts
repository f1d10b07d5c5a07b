import { SiteError } from '@latchkey/frame/schema'
import {
  type Ask,
  currentVersion,
  delegated,
  isDelegated,
  isDeployed,
  type SmartAccount,
  versions,
} from '@latchkey/frame/site/smart'
import { ConfigError, createRpcPool, RpcError } from '@latchkey/server'
import { formatTransactionRequest, toFunctionSelector } from 'viem'
import { generatePrivateKey, privateKeyToAccount } from 'viem/accounts'
import { requireChain } from '../chains.ts'
import type { Site, Store } from '../site.ts'

export interface SmartNetwork {
  id: string
  chainId: number
  node: Ask
  /** Throws `RpcError` for its refusals, and `BUNDLER_UNAVAILABLE` when it does not answer. */
  bundler: Ask
  paymaster: Ask | undefined
  paymasterContext: object
}

/** The networks with a bundler, or those of them on which this account can use it. */
export const listSmartNetworks = ({ config }: Store, account?: SmartAccount): string[] =>
  Object.entries(config.SMART_ACCOUNTS).flatMap(([id, { eip7702 }]) =>
    eip7702 === false && account && isDelegated(account) ? [] : id,
  )

/** The URLs often hold an API key, so neither they nor a transport's error leave the server. */
function connect(url: string, site: Site): Ask {
  const pool = createRpcPool({ urls: [url], timeoutMs: 30_000 })
  return (method, params) =>
    pool.request({ method, params }).catch((error) => {
      if (error instanceof RpcError) throw error
      site.log.warn('a bundler or paymaster did not answer', { method })
      throw new SiteError('BUNDLER_UNAVAILABLE')
    })
}

export function requireSmartNetwork(site: Site, id: string): SmartNetwork {
  const { pool } = requireChain(site.chains, id)
  const urls = site.config.SMART_ACCOUNTS[id]
  if (!urls) throw new SiteError('UNSUPPORTED', { message: `There are no smart accounts on ${id}` })
  return {
    id,
    chainId: Number(id.split(':')[1]),
    node: (method, params) => pool.request({ method, params }),
    bundler: connect(urls.bundlerUrl, site),
    paymaster: urls.paymasterUrl ? connect(urls.paymasterUrl, site) : undefined,
    paymasterContext: urls.paymasterContext ?? {},
  }
}

/**
 * Simulates a new key's delegation, and a call through it. Setting the code by a state override
 * would prove nothing: some nodes follow such code on networks that take no authorization.
 */
async function takesDelegations({ node, chainId }: SmartNetwork): Promise<boolean | undefined> {
  const key = privateKeyToAccount(generatePrivateKey())
  const address = delegated.implementation
  const call = formatTransactionRequest({
    to: key.address,
    data: toFunctionSelector('delegationManager()'),
    authorizationList: [await key.signAuthorization({ address, chainId, nonce: 0 })],
  })
  return node('eth_call', [call, 'latest']).then(
    (answer) => answer !== '0x',
    (error) => (error instanceof RpcError ? false : undefined),
  )
}

/** Without the contracts, users would be handed addresses that can receive and never spend. */
export async function checkSmartNetworks(site: Site): Promise<void> {
  const { SMART_ACCOUNTS, SPONSORSHIP } = site.config
  for (const id of Object.values(SPONSORSHIP).flatMap(Object.keys))
    if (!SMART_ACCOUNTS[id]?.paymasterUrl)
      throw new ConfigError(`SPONSORSHIP: ${id} has no paymasterUrl in SMART_ACCOUNTS`)
  const { proxyCode: _, ...contracts } = versions[currentVersion] ?? {}
  await Promise.all(
    listSmartNetworks(site).map(async (id) => {
      if (!site.chains.has(id)) throw new ConfigError(`SMART_ACCOUNTS: ${id} is not in NETWORKS`)
      const network = requireSmartNetwork(site, id)
      const found = await Promise.all(
        Object.values<`0x${string}`>(contracts).map((address) => isDeployed(network.node, address)),
      ).catch(() =>
        site.log.warn('the smart account contracts could not be checked', { network: id }),
      )
      if (found?.includes(false))
        throw new ConfigError(`SMART_ACCOUNTS: the contracts of ${currentVersion} are not on ${id}`)
      const entry = SMART_ACCOUNTS[id]
      if (!entry || entry.eip7702 !== undefined) return
      entry.eip7702 = await takesDelegations(network)
      if (entry.eip7702 === false)
        site.log.warn('no EIP-7702 here, so one-address wallets act as plain accounts', {
          network: id,
        })
    }),
  )
}
