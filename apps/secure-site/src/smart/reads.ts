import { type NotSafeRequest, SiteError } from '@latchkey/frame/schema'
import { RpcError } from '@latchkey/server'
import { toHex } from 'viem'
import type { Call } from '../http/route.ts'
import { listGrants } from '../smart-sessions/grants.ts'
import type { User } from '../users/users.ts'
import { requireWallet } from '../users/wallets.ts'
import { findSmartAccount, readDeployed } from './accounts.ts'
import { listSmartNetworks } from './networks.ts'
import { findOutcome } from './outcome.ts'
import { openScope } from './scope.ts'
import { duplicateId, findSent } from './send.ts'

interface Asked {
  call: Call
  user: User
  chainId: string
  params: unknown[]
}

const permissionTypes = ['native-token-transfer', 'erc20-token-transfer', 'contract-call']
const statusCodes = { succeeded: 200, replaced: 400, reverted: 500 }

async function capabilities({ call: { site }, user, params: [named] }: Asked): Promise<object> {
  const wallet = await requireWallet(site, user)
  const account = await findSmartAccount(site, wallet)
  const smart = named
    ? typeof named === 'string' && named.toLowerCase() === account?.address.toLowerCase()
    : wallet.accountType === 'smartAccount'
  const offered = {
    atomic: { status: 'supported' },
    permissions: { supported: true, signerTypes: ['account'], permissionTypes },
  }
  // A plain account has none.
  const ids = smart ? listSmartNetworks(site) : []
  return Object.fromEntries(ids.map((id) => [toHex(Number(id.split(':')[1])), offered]))
}

async function callsStatus({ call, user, params: [id] }: Asked): Promise<object> {
  const sent = typeof id === 'string' && (await findSent(call.site, user.id, id))
  if (!sent)
    throw new SiteError('INVALID_INPUT', { message: 'No batch has this id', rpc: { code: 5730 } })
  const scope = await openScope(call, { userId: user.id, chainId: sent.networkId })
  const outcome = await findOutcome(scope, sent)
  const status = outcome ? statusCodes[outcome.state] : 100
  const answer = {
    version: '2.0.0',
    id,
    chainId: toHex(scope.network.chainId),
    atomic: true,
    status,
  }
  if (!outcome || outcome.state === 'replaced') return answer
  const { blockHash, blockNumber, transactionHash } = outcome.receipt
  const receipt = {
    logs: outcome.logs.map(({ address, data, topics }) => ({ address, data, topics })),
    status: outcome.state === 'succeeded' ? '0x1' : '0x0',
    gasUsed: toHex(outcome.gasUsed),
  }
  return { ...answer, receipts: [{ ...receipt, blockHash, blockNumber, transactionHash }] }
}

async function smartAccount({ call: { site }, user, chainId }: Asked): Promise<object | null> {
  const account = await findSmartAccount(site, await requireWallet(site, user))
  if (!account) return null
  const { address, owner, version } = account
  const deployed = await readDeployed(site, chainId, account)
  return { address, owner, version, deployed, networkIds: listSmartNetworks(site) }
}

const fromBundler =
  (method: string) =>
  async ({ call, user, chainId, params }: Asked): Promise<unknown> =>
    (await openScope(call, { userId: user.id, chainId })).network.bundler(method, params)

const readers = new Map<string, (asked: Asked) => Promise<unknown>>([
  ['wallet_getCapabilities', capabilities],
  ['wallet_getCallsStatus', callsStatus],
  ['wallet_getSmartAccount', smartAccount],
  [
    'wallet_getGrantedPermissions',
    async ({ call, user, chainId }) =>
      listGrants(await openScope(call, { userId: user.id, chainId })),
  ],
  ...[
    'eth_estimateUserOperationGas',
    'eth_getUserOperationByHash',
    'eth_getUserOperationReceipt',
    'eth_supportedEntryPoints',
  ].map((method) => [method, fromBundler(method)] as const),
])

/** Answers the reads that are the wallet's or the bundler's. `undefined` leaves one to the node. */
export async function readSmart(
  call: Call,
  user: User,
  {
    chainId,
    request,
  }: { chainId: string; request: { method: string; params?: unknown[] | undefined } },
): Promise<{ result: unknown } | undefined> {
  const reader = readers.get(request.method)
  if (!reader) return undefined
  await call.site.limiter.takeLeased({
    key: `smart reads:${user.id}`,
    limit: 240,
    windowMs: 60_000,
  })
  try {
    return { result: await reader({ call, user, chainId, params: request.params ?? [] }) }
  } catch (error) {
    if (!(error instanceof RpcError)) throw error
    throw new SiteError('RPC_ERROR', { message: error.message, rpc: { code: error.code } })
  }
}

/** EIP-5792's refusals, which need no person. */
export async function screenBatch(
  { site }: Call,
  userId: string,
  request: NotSafeRequest,
): Promise<void> {
  if (request.method !== 'wallet_sendCalls') return
  const [{ id, calls, capabilities: wanted }] = request.params
  const [needed] = [wanted, ...calls.map((one) => one.capabilities)].flatMap((set) =>
    Object.entries(set ?? {}).flatMap(([name, { optional }]) => (optional ? [] : name)),
  )
  if (needed)
    throw new SiteError('UNSUPPORTED', {
      message: `This wallet has no ${needed.slice(0, 64)} capability`,
      rpc: { code: 5700 },
    })
  if (id !== undefined && (await findSent(site, userId, id)))
    throw new SiteError('INVALID_INPUT', duplicateId)
}
