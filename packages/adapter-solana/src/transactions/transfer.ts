import { LatchkeyError } from '@latchkey/core'
import {
  type Address,
  appendTransactionMessageInstructions,
  type BlockhashLifetimeConstraint,
  compileTransaction,
  createNoopSigner,
  createTransactionMessage,
  type Instruction,
  isAddress,
  pipe,
  setTransactionMessageFeePayer,
  setTransactionMessageLifetimeUsingBlockhash,
  type Transaction,
} from '@solana/kit'
import { getTransferSolInstruction } from '@solana-program/system'
import type { Signer } from '../features.ts'
import { getLatestBlockhash, type Node, type Target } from './node.ts'
import { priorityInstructions, readPriorityPrice, transferUnits } from './priority.ts'

export async function buildTransfer(
  node: Node,
  signer: Signer,
  { to, value }: { to: string; value: bigint },
): Promise<Transaction> {
  const destination = typeof to === 'string' ? to.trim() : ''
  if (!isAddress(destination))
    throw new LatchkeyError('INVALID_ADDRESS', '`to` is not a Solana address: 32 bytes in base58')
  if (typeof value !== 'bigint' || value < 0n || value >= 2n ** 64n)
    throw new LatchkeyError('INVALID_AMOUNT', '`value` is a bigint in lamports, below 2^64')
  const source = createNoopSigner(signer.account.address as Address)
  const transfer = getTransferSolInstruction({ source, destination, amount: value })
  const price = await readPriorityPrice(node, signer, [source.address, destination])
  const instructions = [...priorityInstructions(transferUnits, price), transfer]
  return compileInstructions(node, signer, source.address, instructions)
}

export async function compileInstructions(
  node: Node,
  target: Target,
  payer: string,
  instructions: readonly Instruction[],
): Promise<Transaction> {
  const lifetime = (await getLatestBlockhash(node, target)) as BlockhashLifetimeConstraint
  return pipe(
    // Every wallet reads the legacy format.
    createTransactionMessage({ version: 'legacy' }),
    (message) => setTransactionMessageFeePayer(payer as Address, message),
    (message) => setTransactionMessageLifetimeUsingBlockhash(lifetime, message),
    (message) => appendTransactionMessageInstructions(instructions, message),
    compileTransaction,
  )
}
