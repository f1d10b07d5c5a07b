import { encodeFunctionData, type Hex } from 'viem'
import {
  entryPoint07Abi,
  toPackedUserOperation,
  type UserOperation,
} from 'viem/account-abstraction'
import { type Execution, encodeCalls, type SmartAccount } from './account.ts'
import { type Ask, entryPointAbi, estimateCall, isDeployed, readNonce } from './chain.ts'

/** For work that writes nothing: checking the signature, and going through the batch. */
const computeGas = 100_000n

/**
 * An operation for the owner to hand to the EntryPoint itself, in a bundler's place. Its own gas
 * price is zero, so the owner pays for everything and the account can end up with nothing.
 */
export async function draftDirect(
  ask: Ask,
  account: SmartAccount,
  calls: readonly Execution[],
): Promise<UserOperation<'0.7'>> {
  const { address: sender, owner, entryPoint, factory, factoryData } = account
  const [nonce, deployed] = await Promise.all([readNonce(ask, account), isDeployed(ask, sender)])
  async function gasFor(steps: readonly Execution[]): Promise<bigint> {
    let gas = computeGas
    for (const step of steps) gas += await estimateCall(ask, sender, step)
    return gas
  }
  // What new storage and code cost differs between networks and forks, so the node is asked.
  const data = encodeFunctionData({
    abi: entryPointAbi,
    functionName: 'incrementNonce',
    args: [0n],
  })
  const [callGasLimit, checking, deploying] = await Promise.all([
    gasFor(calls),
    gasFor([{ to: entryPoint, value: 0n, data }]),
    !deployed && factory && factoryData
      ? estimateCall(ask, owner, { to: factory, value: 0n, data: factoryData })
      : 0n,
  ])
  return {
    sender,
    nonce,
    ...(!deployed && { factory, factoryData }),
    callData: encodeCalls(calls),
    callGasLimit,
    verificationGasLimit: checking + (deploying * 11n) / 10n,
    preVerificationGas: 0n,
    maxFeePerGas: 0n,
    maxPriorityFeePerGas: 0n,
    signature: '0x',
  }
}

/** The owner's call to the EntryPoint. */
export function encodeDirect({ owner }: SmartAccount, operation: UserOperation<'0.7'>): Hex {
  const args = [[toPackedUserOperation(operation)], owner] as const
  return encodeFunctionData({ abi: entryPoint07Abi, functionName: 'handleOps', args })
}
