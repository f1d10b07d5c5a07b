import type { Abi, ContractFunctionParameters, Hex } from 'viem'
import { encodeFunctionData, parseAbi, toHex } from 'viem'
import { type Execution, isDelegated, type SmartAccount } from './account.ts'
import { delegatedCode } from './versions.ts'

export type Ask = (method: string, params: unknown[]) => Promise<unknown>

export const entryPointAbi = parseAbi([
  'function getNonce(address sender, uint192 key) view returns (uint256)',
  'function incrementNonce(uint192 key)',
  'function balanceOf(address account) view returns (uint256)',
  'function withdrawTo(address to, uint256 amount)',
])

/** Calls a function that gives one number. */
export async function readNumber(
  ask: Ask,
  { address: to, ...call }: ContractFunctionParameters<Abi>,
): Promise<bigint> {
  return BigInt((await ask('eth_call', [{ to, data: encodeFunctionData(call) }, 'latest'])) as Hex)
}

/** The gas of a call, as if it were a transaction of its own. */
export async function estimateCall(
  ask: Ask,
  from: Hex,
  { to, data, value }: Execution,
): Promise<bigint> {
  return BigInt((await ask('eth_estimateGas', [{ from, to, data, value: toHex(value) }])) as Hex)
}

export async function isDeployed(ask: Ask, address: Hex): Promise<boolean> {
  return (await ask('eth_getCode', [address, 'latest'])) !== '0x'
}

/** `foreign`: the address is delegated to a contract that is not this wallet's. */
export async function readSetUp(
  ask: Ask,
  account: SmartAccount,
): Promise<'ready' | 'absent' | 'foreign'> {
  const code = `${await ask('eth_getCode', [account.address, 'latest'])}`.toLowerCase()
  if (code === '0x') return 'absent'
  return !isDelegated(account) || code === delegatedCode ? 'ready' : 'foreign'
}

/** Whether the network has what it takes to create and run the account. */
export async function hasContracts(ask: Ask, account: SmartAccount): Promise<boolean> {
  const needed = [account.entryPoint, account.implementation, account.factory ?? []].flat()
  return (await Promise.all(needed.map((address) => isDeployed(ask, address)))).every(Boolean)
}

/** There is one sequence, so of two operations signed at the same point only one can run. */
export function readNonce(ask: Ask, { entryPoint, address }: SmartAccount): Promise<bigint> {
  const call = { abi: entryPointAbi, functionName: 'getNonce', args: [address, 0n] }
  return readNumber(ask, { address: entryPoint, ...call })
}

/** `deposit` is what the EntryPoint holds for it: the unused part of earlier fees. */
export async function readFunds(
  ask: Ask,
  { entryPoint, address }: SmartAccount,
): Promise<{ balance: bigint; deposit: bigint }> {
  const [balance, deposit] = await Promise.all([
    ask('eth_getBalance', [address, 'latest']),
    readNumber(ask, {
      address: entryPoint,
      abi: entryPointAbi,
      functionName: 'balanceOf',
      args: [address],
    }),
  ])
  return { balance: BigInt(balance as Hex), deposit }
}
