import type { TransferParams } from '@latchkey/core/adapter'
import { AccountRole, type Address, type Instruction } from '@solana/kit'

const memoProgram = 'MemoSq4gqABAXKb96qnH8TysNcWxMyWCqXgDLGmfcHr' as Address

/** Solana Pay: the memo comes right before the last transfer, and the references go on it. */
export function withTag(instructions: Instruction[], tag: TransferParams['tag']): Instruction[] {
  const transfer = instructions.at(-1)
  if (!tag || !transfer) return instructions
  const references = (tag.references ?? []).map((address) => ({
    address: address as Address,
    role: AccountRole.READONLY,
  }))
  return [
    ...instructions.slice(0, -1),
    ...(tag.memo
      ? [{ programAddress: memoProgram, data: new TextEncoder().encode(tag.memo) }]
      : []),
    { ...transfer, accounts: [...(transfer.accounts ?? []), ...references] },
  ]
}
