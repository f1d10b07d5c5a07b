import { type NotSafeRequest, SiteError } from '@latchkey/frame/schema'
import { type Ask, hasContracts, isDelegated } from '@latchkey/frame/site/smart'
import { RpcError } from '@latchkey/server'
import { toHex } from 'viem'
import { requireChain } from '../chains.ts'
import type { Call } from '../http/route.ts'
import { listGrants } from '../smart-sessions/grants.ts'
import { prepareSessionCall, sendSessionCall } from '../smart-sessions/sponsored.ts'
import type { User } from '../users/users.ts'
import { requireWallet } from '../users/wallets.ts'
import { findSmartAccount, readDeployed } from './accounts.ts'
import { listSmartNetworks } from './networks.ts'
import { findOutcome } from './outcome.ts'
import { openScope } from './scope.ts'
import { duplicateId, findSent } from './send.ts'
import { findPolicy, foresee } from './sponsorship.ts'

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
  const preferred = wallet.accountType === 'smartAccount'
  const smart = named
    ? typeof named === 'string' &&
      named.toLowerCase() === account?.address.toLowerCase() &&
      (preferred || !isDelegated(account))
    : preferred
  const offered = {
    atomic: { status: 'supported' },
    permissions: { supported: true, signerTypes: ['account'], permissionTypes },
  }
  // A plain account has none.
  const ids = smart ? listSmartNetworks(site, account) : []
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

/** A list of targets leaves it to each operation, so then nothing is promised. */
async function isSponsored({ call, user, chainId: networkId }: Asked): Promise<boolean> {
  const policy = findPolicy(call, networkId)
  if (!policy || policy.targets) return false
  const claim = { networkId, userId: user.id, slot: '', cost: policy.perOperation }
  return !(await foresee(call, policy, claim))
}

async function smartAccount(asked: Asked): Promise<object | null> {
  const { call, user, chainId } = asked
  const { site } = call
  const wallet = await requireWallet(site, user)
  const account = await findSmartAccount(site, wallet)
  if (!account) return null
  const { address, owner, version } = account
  const networkIds = listSmartNetworks(site, account)
  const here = networkIds.includes(chainId)
  const { pool } = requireChain(site.chains, chainId)
  const node: Ask = (method, params) => pool.request({ method, params })
  return {
    address,
    owner,
    version,
    networkIds,
    deployed: await readDeployed(site, chainId, account),
    sponsored: here && wallet.accountType === 'smartAccount' && (await isSponsored(asked)),
    movable:
      !isDelegated(account) && (here || (await hasContracts(node, account).catch(() => undefined))),
    fixedType: call.project.settings.accountType,
  }
}

const fromBundler =
  (method: string) =>
  async ({ call, user, chainId, params }: Asked): Promise<unknown> =>
    (await openScope(call, { userId: user.id, chainId })).network.bundler(method, params)

/** Until it is mined, an operation's authorization is still good, and so is kept from the app. */
async function operationByHash(asked: Asked): Promise<object | null> {
  const found = await fromBundler('eth_getUserOperationByHash')(asked)
  if (!found) return null
  const { eip7702Auth: _, ...userOperation } = Object(found).userOperation ?? {}
  return { ...found, userOperation }
}

const readers = new Map<string, (asked: Asked) => Promise<unknown>>([
  ['wallet_getCapabilities', capabilities],
  ['wallet_getCallsStatus', callsStatus],
  ['wallet_getSmartAccount', smartAccount],
  [
    'wallet_prepareSessionCall',
    async ({ call, user, chainId, params }) =>
      prepareSessionCall(await openScope(call, { userId: user.id, chainId }), params[0]),
  ],
  ['wallet_sendSessionCall', ({ call, user, params }) => sendSessionCall(call, user.id, params[0])],
  [
    'wallet_getGrantedPermissions',
    async ({ call, user, chainId }) =>
      listGrants(await openScope(call, { userId: user.id, chainId })),
  ],
  ['eth_getUserOperationByHash', operationByHash],
  ...[
    'eth_estimateUserOperationGas',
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
