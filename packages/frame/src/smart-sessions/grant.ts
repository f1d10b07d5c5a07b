import type { SmartSession } from '@latchkey/core/sessions'
import {
  delegationManager,
  type Grant,
  permissionRequestSchema,
  toDelegations,
} from '@latchkey/core/sessions/internal'
import { keccak256, toHex } from 'viem'
import { parse, SiteError } from '../schema/failure.ts'
import { assertOwn, checkChain, toSigner } from '../site/evm/account.ts'
import type { WalletKeys } from '../site/keys/derive.ts'
import type { Prepared } from '../site/prepared.ts'
import { readSetUp } from '../smart/chain.ts'
import type { SmartContext } from '../smart/context.ts'
import { prepareOperation, withResult } from '../smart/operation.ts'
import { describeGrant } from './describe.ts'

const longestSeconds = 366 * 24 * 3_600
/** The manager's "anyone" is 0xa11. No real key has an address this low. */
const reservedAddresses = 2n ** 32n

/** With any of these a session could take tokens past every limit, and keep a way in after it ends. */
const tokenFunctions = [
  'transfer(address,uint256)',
  'transferFrom(address,address,uint256)',
  'transferAndCall(address,uint256)',
  'transferAndCall(address,uint256,bytes)',
  'send(address,uint256,bytes)',
  'safeTransferFrom(address,address,uint256)',
  'safeTransferFrom(address,address,uint256,bytes)',
  'safeTransferFrom(address,address,uint256,uint256,bytes)',
  'safeBatchTransferFrom(address,address,uint256[],uint256[],bytes)',
  'approve(address,uint256)',
  'approve(address,address,uint160,uint48)',
  'approveAndCall(address,uint256,bytes)',
  'increaseAllowance(address,uint256)',
  'increaseApproval(address,uint256)',
  'setApprovalForAll(address,bool)',
]

/** Of the text as it is, which is what the chain will match. */
const selector = (signature: string): string => keccak256(toHex(signature)).slice(0, 10)

function refuse(message: string): never {
  throw new SiteError('INVALID_INPUT', { message })
}

function check({ expiry, signer, permissions }: Grant, { account }: SmartContext): void {
  const now = Date.now() / 1000
  if (expiry <= now || expiry > now + longestSeconds)
    refuse('expiry: a time in Unix seconds, within the next year')
  if (BigInt(signer.data.address) < reservedAddresses) refuse('signer: not the address of a key')
  const controls = [account.address, account.entryPoint, delegationManager, 0].map(BigInt)
  const selectors = tokenFunctions.map(selector)
  for (const { type, data } of permissions) {
    if (type === 'native-token-transfer') continue
    if (controls.includes(BigInt(data.address)))
      refuse('permissions: a session may not call the account’s own controls')
    const moving =
      type === 'contract-call' && data.functions.find((one) => selectors.includes(selector(one)))
    if (moving)
      refuse(`permissions: ${moving} has no spending limit. Ask for erc20-token-transfer.`)
  }
}

export async function prepareGrant(given: unknown, context: SmartContext): Promise<Prepared> {
  const { account, smart, rpc } = context
  const request = parse(permissionRequestSchema, given)
  assertOwn(request.address, context)
  const grant: Grant = {
    ...request,
    pci: toHex(crypto.getRandomValues(new Uint8Array(32))),
    chainId: toHex(checkChain(request.chainId, context)),
    address: account.address,
  }
  check(grant, context)
  const review = { purpose: 'grant', grant: await describeGrant(grant, context) } as const

  async function issue(keys: WalletKeys): Promise<SmartSession> {
    // First, so that no session exists which the user cannot list and revoke.
    await smart.saveGrant(grant)
    const contexts = await Promise.all(
      toDelegations(grant).map(async ({ digest, toContext }) =>
        toContext(await toSigner(keys).sign({ hash: digest })),
      ),
    )
    return { ...grant, delegationManager, contexts }
  }

  if ((await readSetUp(rpc, account)) === 'ready')
    return {
      review: { kind: 'transactions', broadcasts: true, transactions: [] },
      warnings: [],
      smart: review,
      sign: async (keys) => ({ result: await issue(keys) }),
    }
  // The chain can check a delegation only against an account that exists.
  const calls = [{ to: account.address, value: 0n, data: '0x' } as const]
  const deployment = await prepareOperation({ calls, describe: () => [], review }, context)
  return withResult(deployment, (_, keys) => issue(keys))
}
