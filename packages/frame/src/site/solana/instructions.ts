import { base58, base64 } from '@scure/base'
import { readText } from '../message.ts'
import type { Action, ReviewContext, Token } from '../prepared.ts'
import { type Account, readSymbol } from './symbol.ts'

export interface Instruction {
  program: string
  accounts: string[]
  data: Uint8Array
}

export const systemProgram = '11111111111111111111111111111111'
export const computeBudgetProgram = 'ComputeBudget111111111111111111111111111111'
const associatedTokenProgram = 'ATokenGPvbdGVxr1b2hvZbsiqW5xWH25efTNsLJA8knL'
const memoProgram = 'MemoSq4gqABAXKb96qnH8TysNcWxMyWCqXgDLGmfcHr'
const tokenPrograms = [
  'TokenkegQfeZyiNwAJbNbGKPFXCWuBvf9Ss623VQ5DA',
  'TokenzQdBNbLqP5VEhdkAS6EPFLC1PHnBqCXEpPxuEb',
]

/** A little-endian integer, as every Solana program lays them out. */
export function readUint(data: Uint8Array, offset: number, size: number): bigint {
  return data.slice(offset, offset + size).reduceRight((sum, byte) => sum * 256n + BigInt(byte), 0n)
}

export const readAddress = (data: Uint8Array, offset: number): string =>
  base58.encode(data.slice(offset, offset + 32))

export async function readAccount(
  address: string,
  context: ReviewContext,
): Promise<Account | undefined> {
  const { value } = (await context.rpc('getAccountInfo', [
    address,
    { encoding: 'base64', commitment: 'confirmed' },
  ])) as { value: { owner: string; data: [string] } | null }
  return value ? { owner: value.owner, data: base64.decode(value.data[0]) } : undefined
}

async function readTokenAccount(
  address: string,
  context: ReviewContext,
): Promise<{ mint: string; holder: string } | undefined> {
  const account = await readAccount(address, context)
  if (!account || !tokenPrograms.includes(account.owner) || account.data.length < 165) return
  return { mint: readAddress(account.data, 0), holder: readAddress(account.data, 32) }
}

async function readMint(address: string, context: ReviewContext): Promise<Token> {
  const read = (other: string): Promise<Account | undefined> => readAccount(other, context)
  const mint = await read(address)
  return {
    address,
    decimals: mint?.data[44],
    symbol: mint && (await readSymbol(address, mint, read)),
  }
}

function describeSystem({ accounts, data }: Instruction, own: string): Action | undefined {
  const [from = '', to = ''] = accounts
  const tag = readUint(data, 0, 4)
  if (tag === 0n && data.length === 52 && to)
    return { type: 'createAccount', account: to, amount: readUint(data, 4, 8) }
  if (tag === 1n && data.length >= 36)
    return { type: 'handOver', account: from, to: readAddress(data, 4) }
  if (tag === 2n && data.length >= 12 && to)
    return { type: 'send', to, amount: readUint(data, 4, 8), ...(from !== own && { from }) }
  return undefined
}

async function describeToken(
  { accounts, data }: Instruction,
  all: readonly Instruction[],
  context: ReviewContext,
): Promise<Action | undefined> {
  const [source = '', second = '', third = ''] = accounts
  const tag = data[0]
  if (tag === 9) return { type: 'closeAccount', account: source, to: second }
  if (tag === 6)
    return { type: 'handOver', account: source, to: data[2] ? readAddress(data, 3) : undefined }
  const checked = tag === 12 || tag === 13
  if (!(checked || tag === 3 || tag === 4) || data.length < 9) return undefined

  const mint = checked ? second : (await readTokenAccount(source, context))?.mint
  const target = checked ? third : second
  if (!mint || !target) return undefined
  const token = await readMint(mint, context)
  const amount = readUint(data, 1, 8)
  if (tag === 4 || tag === 13)
    return {
      type: 'allow',
      spender: target,
      amount: amount >= 2n ** 63n ? 'unlimited' : amount,
      token,
    }
  // People know a recipient by their wallet, not by the token account that it holds.
  const created = all.find(
    (other) => other.program === associatedTokenProgram && other.accounts[1] === target,
  )
  const holder = (await readTokenAccount(target, context))?.holder ?? created?.accounts[2]
  return { type: 'send', to: holder ?? target, amount, token }
}

export async function describeInstruction(
  instruction: Instruction,
  all: readonly Instruction[],
  context: ReviewContext,
): Promise<Action> {
  const { program, accounts, data } = instruction
  const text = program === memoProgram ? readText(data) : undefined
  let action: Action | undefined
  if (program === systemProgram) action = describeSystem(instruction, context.addresses.solana)
  else if (tokenPrograms.includes(program)) action = await describeToken(instruction, all, context)
  else if (program === associatedTokenProgram && (data[0] ?? 0) <= 1 && accounts[1])
    action = { type: 'createAccount', account: accounts[1] }
  else if (text !== undefined) action = { type: 'memo', text }
  return action ?? { type: 'call', contract: program, data: base64.encode(data) }
}
