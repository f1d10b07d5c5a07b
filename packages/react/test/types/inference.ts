import type { Account, ContractCall, Hex, Latchkey, Namespace, TypedData } from '@latchkey/core'
import { expectTypeOf } from 'vitest'
import { useAccount, useWriteContract } from '../../src/index.ts'

declare const client: Latchkey
declare const address: string
declare const maybe: string | undefined

const abi = [
  {
    type: 'function',
    name: 'transfer',
    stateMutability: 'nonpayable',
    inputs: [
      { name: 'to', type: 'address' },
      { name: 'amount', type: 'uint256' },
    ],
    outputs: [],
  },
  { type: 'function', name: 'deposit', stateMutability: 'payable', inputs: [], outputs: [] },
  {
    type: 'function',
    name: 'mint',
    stateMutability: 'nonpayable',
    inputs: [{ name: 'open', type: 'bool' }],
    outputs: [],
  },
  {
    type: 'function',
    name: 'mint',
    stateMutability: 'nonpayable',
    inputs: [{ name: 'orders', type: 'tuple[]', components: [{ name: 'id', type: 'uint8' }] }],
    outputs: [],
  },
] as const
const call = { address, abi }

export async function contracts() {
  expectTypeOf(
    await client.writeContract({ ...call, functionName: 'transfer', args: ['0x01', 1n] }),
  ).toEqualTypeOf<Hex>()
  client.writeContract({ ...call, functionName: 'deposit', value: 1n })
  client.writeContract({ ...call, functionName: 'mint', args: [true] })
  client.writeContract({ ...call, functionName: 'mint', args: [[{ id: 1 }]] })
  // @ts-expect-error no such function
  client.writeContract({ ...call, functionName: 'tranfer', args: ['0x01', 1n] })
  // @ts-expect-error the arguments are swapped
  client.writeContract({ ...call, functionName: 'transfer', args: [1n, '0x01'] })
  // @ts-expect-error no amount
  client.writeContract({ ...call, functionName: 'transfer', args: ['0x01'] })
  // @ts-expect-error no number
  client.writeContract({ ...call, functionName: 'transfer', args: ['0x01', 'all'] })
  // @ts-expect-error no arguments
  client.writeContract({ ...call, functionName: 'transfer' })
  // @ts-expect-error the struct has no such field
  client.writeContract({ ...call, functionName: 'mint', args: [[{ name: 1 }]] })
}

const types = {
  Person: [{ name: 'wallet', type: 'address' }],
  Mail: [
    { name: 'to', type: 'Person' },
    { name: 'stamps', type: 'uint256' },
  ],
} as const
const data = { domain: {}, types }

export function typedData() {
  client.signTypedData({
    ...data,
    primaryType: 'Mail',
    message: { to: { wallet: address }, stamps: '5' },
  })
  // @ts-expect-error no such type
  client.signTypedData({ ...data, primaryType: 'Male', message: {} })
  // @ts-expect-error no stamps
  client.signTypedData({ ...data, primaryType: 'Mail', message: { to: { wallet: address } } })
  // @ts-expect-error no address
  client.signTypedData({ ...data, primaryType: 'Mail', message: { to: { wallet: 5 }, stamps: 5n } })
}

export async function namespaces(namespace: Namespace) {
  expectTypeOf(client.getAccount('eip155').address).toEqualTypeOf<Hex | undefined>()
  expectTypeOf(client.getAccount('solana').address).toEqualTypeOf<string | undefined>()
  expectTypeOf(client.getAccount(namespace)).toEqualTypeOf<Account>()
  expectTypeOf(client.getAccount()).toEqualTypeOf<Account>()
  expectTypeOf(
    await client.sendTransaction({ namespace: 'eip155', to: address }),
  ).toEqualTypeOf<Hex>()
  expectTypeOf(await client.sendTransaction({ to: address, value: 1n })).toEqualTypeOf<string>()
  expectTypeOf(await client.signMessage({ namespace: 'eip155', message: '' })).toEqualTypeOf<Hex>()
  expectTypeOf(await client.signMessage({ message: '' })).toEqualTypeOf<string>()
}

export function useHooks() {
  expectTypeOf(useAccount({ namespace: 'eip155' }).address).toEqualTypeOf<Hex | undefined>()
  expectTypeOf(useAccount()).toEqualTypeOf<Account>()
  const { writeContract, data } = useWriteContract()
  expectTypeOf(data).toEqualTypeOf<Hex | undefined>()
  // @ts-expect-error no such function
  writeContract({ ...call, functionName: 'burn' })
}

/** What the compiler cannot check still compiles. */
export function loosely(whole: ContractCall, typed: TypedData, name: string, args: unknown[]) {
  client.writeContract(whole)
  client.signTypedData(typed)
  client.writeContract({ ...call, functionName: name, args })
  client.writeContract({ ...call, functionName: 'transfer', args })
  client.writeContract({ ...call, functionName: 'transfer', args: [maybe, 1] })
  client.writeContract({ address, abi: JSON.parse('[]'), functionName: 'any', args: [1] })
  client.writeContract({ address, abi: ['function any(uint256)'], functionName: 'any', args: [1] })
  const wide = [{ type: 'function', name: 'any', inputs: [] }]
  client.writeContract({ address, abi: wide, functionName: 'any' })
  const wideTypes = { Mail: [{ name: 'text', type: 'string' }] }
  client.signTypedData({ domain: {}, types: wideTypes, primaryType: 'Mail', message: { text: '' } })
  client.signTypedData({ ...data, primaryType: 'Mail', message: typed.message })
  const account: Account = client.getAccount('eip155')
  return account
}
