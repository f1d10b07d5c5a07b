import { LatchkeyError } from '../../../base/error.ts'
import type { Credit, Evidence, Question } from './evidence.ts'

interface TokenBalance {
  mint: string
  owner?: string
  uiTokenAmount: { amount: string }
}

interface Landed {
  blockTime: number | null
  transaction: { signatures: string[]; message: { accountKeys: string[] } }
  meta: {
    err: unknown
    fee: number | bigint
    preBalances: (number | bigint)[]
    postBalances: (number | bigint)[]
    preTokenBalances?: TokenBalance[]
    postTokenBalances?: TokenBalance[]
    loadedAddresses?: { writable: string[]; readonly: string[] }
  }
}

/** Each owner's net change, by mint; the empty string stands for SOL. */
function readChanges({ transaction, meta }: Landed): Map<string, Map<string, bigint>> {
  const changes = new Map<string, Map<string, bigint>>()
  function add(mint: string, owner: string, amount: bigint): void {
    const owners = changes.get(mint) ?? new Map<string, bigint>()
    changes.set(mint, owners.set(owner, (owners.get(owner) ?? 0n) + amount))
  }
  const keys = [...transaction.message.accountKeys, ...(meta.loadedAddresses?.writable ?? [])]
  // Paying the network's fee is not paying the recipient.
  for (const [at, key] of keys.entries())
    add(
      '',
      key,
      BigInt(meta.postBalances[at] ?? 0) -
        BigInt(meta.preBalances[at] ?? 0) +
        BigInt(at ? 0 : meta.fee),
    )
  for (const [sign, balances] of [
    [-1n, meta.preTokenBalances],
    [1n, meta.postTokenBalances],
  ] as const)
    for (const { mint, owner = '', uiTokenAmount } of balances ?? [])
      add(mint, owner, sign * BigInt(uiTokenAmount.amount))
  return changes
}

export async function readSolana(
  { hash, recipient, commitment, ask }: Question,
  reference: string,
): Promise<Evidence> {
  const [genesis, landed] = await Promise.all([
    ask<string>('getGenesisHash'),
    ask<Landed | null>('getTransaction', hash, {
      commitment,
      encoding: 'json',
      maxSupportedTransactionVersion: 0,
    }),
  ])
  if (!genesis.startsWith(reference))
    throw new LatchkeyError('INVALID_CONFIG', `The node is not on solana:${reference}`)
  if (!landed) {
    const { value } = await ask<{ value: unknown[] }>('getSignatureStatuses', [hash])
    return value[0] ? 'pending' : 'notFound'
  }
  if (landed.meta.err) return 'failed'
  const credits = [...readChanges(landed)].flatMap(([mint, owners]): Credit[] => {
    const amount = owners.get(recipient) ?? 0n
    const payers = [...owners].filter(([, change]) => -change >= amount).map(([owner]) => owner)
    const id = `${landed.transaction.signatures[0]}:${recipient}:${mint || 'native'}`
    return amount > 0n ? [{ id, token: mint || undefined, amount, payers }] : []
  })
  return { credits, minedAt: landed.blockTime === null ? undefined : landed.blockTime * 1000 }
}
