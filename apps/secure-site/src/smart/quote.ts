import { readRevert } from '@latchkey/core/preview/internal'
import { SiteError } from '@latchkey/frame/schema'
import {
  decodeCalls,
  isDelegated,
  maxCost,
  type Quote,
  readNonce,
  readSetUp,
  type SponsorRefusal,
} from '@latchkey/frame/site/smart'
import { isContractFault, RpcError } from '@latchkey/server'
import { desc, eq } from 'drizzle-orm'
import { type Hex, toHex } from 'viem'
import {
  formatUserOperation,
  type RpcUserOperation,
  type UserOperation,
} from 'viem/account-abstraction'
import type { SmartNetwork } from './networks.ts'
import type { Sent } from './outcome.ts'
import type { Scope } from './scope.ts'
import type { Policy } from './settings.ts'
import { allowsCalls, findPolicy, foresee, slotOf } from './sponsorship.ts'
import { operations } from './tables.ts'

export type Operation = RpcUserOperation<'0.7'>

type Fees = Pick<Operation, 'maxFeePerGas' | 'maxPriorityFeePerGas'>

/** An operation that has not run by then is stuck, and may be replaced. */
const stuckAfterMs = 120_000
/** Well-formed, so that checking it takes the gas that a real one does. */
const stubSignature: Hex = `0x${'1'.padStart(64, '0').repeat(2)}1b`

export const costOf = (operation: Operation): bigint =>
  maxCost(formatUserOperation(operation) as UserOperation<'0.7'>)

/** ERC-4337 has no method for this. Bundlers that have their own price refuse anything lower. */
async function readFees({ bundler, node }: SmartNetwork): Promise<Fees> {
  const ifOffered = (method: string): Promise<unknown> =>
    bundler(method, []).catch((error) => {
      if (!(error instanceof RpcError)) throw error
    })
  const own = await ifOffered('pimlico_getUserOperationGasPrice')
  const { standard } = (own ?? {}) as { standard?: Fees }
  if (standard)
    return {
      maxFeePerGas: standard.maxFeePerGas,
      maxPriorityFeePerGas: standard.maxPriorityFeePerGas,
    }
  const [floor, block, price] = await Promise.all([
    ifOffered('rundler_maxPriorityFeePerGas'),
    node('eth_getBlockByNumber', ['latest', false]),
    node('eth_gasPrice', []),
  ])
  const base = BigInt((block as { baseFeePerGas?: Hex }).baseFeePerGas ?? 0)
  const going = BigInt(price as Hex)
  // Either can rise while the user reads.
  const tip = floor ? (BigInt(floor as Hex) * 5n) / 4n : (going > base ? going - base : 0n) * 2n
  return { maxFeePerGas: toHex(base * 2n + tip), maxPriorityFeePerGas: toHex(tip) }
}

/** alto puts a revert's bytes in its message, and Rundler in its data. */
function reasonOf({ message, data }: RpcError): string {
  const { revertData = /0x[\da-f]{8,}/i.exec(message)?.[0] } = Object(data)
  return readRevert(`${revertData}`)
}

async function estimate(
  { account, network }: Scope,
  draft: Partial<Operation>,
  spareGas: number,
): Promise<Operation> {
  const gas = (await network.bundler('eth_estimateUserOperationGas', [
    draft,
    account.entryPoint,
  ])) as Operation
  // The chain moves on while the user reads.
  const padded = (limit: Hex, spare = 0): Hex => toHex((BigInt(limit) * 11n) / 10n + BigInt(spare))
  return {
    ...(draft as Operation),
    callGasLimit: padded(gas.callGasLimit, spareGas),
    verificationGasLimit: padded(gas.verificationGasLimit),
    preVerificationGas: padded(gas.preVerificationGas, Math.ceil(spareGas / 10)),
    ...(draft.paymaster && {
      paymasterVerificationGasLimit:
        draft.paymasterVerificationGasLimit ?? gas.paymasterVerificationGasLimit ?? '0x0',
      paymasterPostOpGasLimit:
        draft.paymasterPostOpGasLimit ?? gas.paymasterPostOpGasLimit ?? '0x0',
    }),
  }
}

/** ERC-7677. `undefined` when the paymaster says no, or nothing. */
export async function askPaymaster(
  { account, network }: Scope,
  method: 'pm_getPaymasterStubData' | 'pm_getPaymasterData',
  { signature: _, ...operation }: Partial<Operation>,
): Promise<(Partial<Operation> & { paymaster: Hex; paymasterData: Hex }) | undefined> {
  const unknownGas = { callGasLimit: '0x0', verificationGasLimit: '0x0', preVerificationGas: '0x0' }
  const params = [
    { ...unknownGas, ...operation },
    account.entryPoint,
    toHex(network.chainId),
    network.paymasterContext,
  ]
  const answer = (await network.paymaster?.(method, params).catch(() => undefined)) as
    | Operation
    | undefined
  if (!answer?.paymaster) return undefined
  const {
    paymaster,
    paymasterData = '0x',
    paymasterVerificationGasLimit,
    paymasterPostOpGasLimit,
  } = answer
  return { paymaster, paymasterData, paymasterVerificationGasLimit, paymasterPostOpGasLimit }
}

async function trySponsor(
  scope: Scope,
  draft: Partial<Operation> & { callData: Hex },
  { slot, spareGas, allows }: { slot: string; spareGas: number; allows(policy: Policy): boolean },
): Promise<Operation | SponsorRefusal | undefined> {
  const { call, network, userId } = scope
  const policy = findPolicy(call, network.id)
  if (!policy) return undefined
  if (!allows(policy)) return 'target'
  const stub = await askPaymaster(scope, 'pm_getPaymasterStubData', draft)
  // The EntryPoint's AA3x errors are the paymaster's, such as an empty deposit.
  const operation =
    stub &&
    (await estimate(scope, { ...draft, ...stub }, spareGas).catch((error) => {
      if (!/\bAA3\d\b/.test(error.message)) throw error
    }))
  if (!operation) return 'paymaster'
  return (
    (await foresee(call, policy, {
      networkId: network.id,
      userId,
      slot,
      cost: costOf(operation),
    })) ?? operation
  )
}

/** What a first operation carries. The authorization is a stand-in, for pricing. */
async function draftSetUp({ account, network }: Scope): Promise<Partial<Operation>> {
  const { address, implementation, factory, factoryData } = account
  if (!isDelegated(account)) return { factory, factoryData }
  const nonce = (await network.node('eth_getTransactionCount', [address, 'pending'])) as Hex
  const [chainId, one] = [toHex(network.chainId), toHex(1, { size: 32 })]
  return {
    eip7702Auth: { address: implementation, chainId, nonce, r: one, s: one, yParity: '0x00' },
  }
}

/** The last operation that went out with this nonce. */
export async function findEarlier(
  { call: { site }, network, account }: Scope,
  nonce: bigint,
): Promise<Sent | undefined> {
  const [earlier] = await site.db
    .select()
    .from(operations)
    .where(eq(operations.slot, slotOf(site, network.id, account, nonce)))
    .orderBy(desc(operations.sentAt))
    .limit(1)
  return earlier
}

/** Prices calls as one operation: sponsored if the project's caps allow, else paid by the account. */
export async function quote(
  scope: Scope,
  callData: Hex,
  spareGas: number,
  allows: (policy: Policy) => boolean = (policy) => allowsCalls(policy, scope.account, callData),
): Promise<Partial<Quote>> {
  const {
    account,
    network,
    call: { site },
  } = scope
  const [nonce, setUp, fees] = await Promise.all([
    readNonce(network.node, account),
    readSetUp(network.node, account),
    readFees(network),
  ])
  const slot = slotOf(site, network.id, account, nonce)
  const earlier = await findEarlier(scope, nonce)
  if (earlier && site.now() - earlier.sentAt.getTime() < stuckAfterMs)
    throw new SiteError('OPERATION_PENDING')
  // A bundler swaps one operation for another only at a higher price.
  const raise = (fee: Hex): Hex => toHex((BigInt(fee) * (earlier ? 13n : 10n)) / 10n)
  const draft = {
    sender: account.address,
    nonce: toHex(nonce),
    callData,
    maxFeePerGas: raise(fees.maxFeePerGas),
    maxPriorityFeePerGas: raise(fees.maxPriorityFeePerGas),
    signature: stubSignature,
    ...(setUp !== 'ready' && (await draftSetUp(scope))),
  }
  const replaces = Boolean(earlier)
  let refusal: SponsorRefusal | undefined
  let paysItself = false
  try {
    const sponsored = await trySponsor(scope, draft, { slot, spareGas, allows })
    if (typeof sponsored === 'object') return { operation: sponsored, replaces }
    refusal = sponsored
    paysItself = true
    return { operation: await estimate(scope, draft, spareGas), refusal, replaces }
  } catch (error) {
    if (!(error instanceof RpcError)) throw error
    // AA21: the account cannot pay.
    if (/\bAA21\b/.test(error.message)) return { refusal }
    const reason = isContractFault(error) ? reasonOf(error) : error.message
    // The fee is taken first, and a payment that then lacks the coins reverts with no reason.
    if (!reason && paysItself && decodeCalls(callData)?.some(({ value }) => value))
      return { refusal }
    throw new SiteError('RPC_ERROR', { message: reason || error.message })
  }
}
