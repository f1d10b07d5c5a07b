import { encodeFunctionData, type Hex, toHex } from 'viem'
import {
  entryPoint07Abi,
  toPackedUserOperation,
  type UserOperation,
} from 'viem/account-abstraction'
import { type Execution, encodeCalls, type SmartAccount } from './account.ts'
import { type Ask, isDeployed, readNonce } from './chain.ts'

/**
 * An operation for the owner to hand to the EntryPoint itself, in a bundler's place. Its own gas
 * price is zero, so the owner pays for everything and the account can end up with nothing.
 */
export async function draftDirect(
  ask: Ask,
  account: SmartAccount,
  calls: readonly Execution[],
): Promise<UserOperation<'0.7'>> {
  const { address: sender, factory, factoryData } = account
  let callGasLimit = 100_000n
  for (const { to, value, data } of calls)
    callGasLimit += BigInt(
      (await ask('eth_estimateGas', [{ from: sender, to, data, value: toHex(value) }])) as Hex,
    )
  return {
    sender,
    nonce: await readNonce(ask, account),
    ...(!(await isDeployed(ask, sender)) && { factory, factoryData }),
    callData: encodeCalls(calls),
    callGasLimit,
    verificationGasLimit: 500_000n,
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
