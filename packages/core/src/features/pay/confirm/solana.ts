import * as z from 'zod/mini'
import type { Credit, Evidence, Question } from './evidence.ts'

const lamports = z.union([z.int(), z.bigint()])
const keys = z.array(z.string())
const tokenBalances = z.array(
  z.object({
    mint: z.string().check(z.minLength(1)),
    owner: z.string(),
    uiTokenAmount: z.object({ amount: z.string().check(z.regex(/^\d{1,20}$/)) }),
  }),
)

const landedShape = z.object({
  blockTime: z.nullable(z.int()),
  transaction: z.object({ signatures: keys, message: z.object({ accountKeys: keys }) }),
  meta: z.object({
    err: z.union([z.null(), z.string(), z.looseObject({})]),
    fee: lamports,
    preBalances: z.array(lamports),
    postBalances: z.array(lamports),
    preTokenBalances: z.nullish(tokenBalances),
    postTokenBalances: z.nullish(tokenBalances),
    loadedAddresses: z.nullish(z.object({ writable: keys, readonly: keys })),
  }),
})

type Landed = z.output<typeof landedShape>

/** A balance from before that is missing would count all that an account holds as paid. */
function isWhole({ transaction, meta }: Landed): boolean {
  const { writable = [], readonly = [] } = meta.loadedAddresses ?? {}
  const count = transaction.message.accountKeys.length + writable.length + readonly.length
  return (
    meta.preBalances.length === count &&
    meta.postBalances.length === count &&
    !meta.preTokenBalances === !meta.postTokenBalances
  )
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
    for (const { mint, owner, uiTokenAmount } of balances ?? [])
      add(mint, owner, sign * BigInt(uiTokenAmount.amount))
  return changes
}

export async function readSolana(question: Question): Promise<Evidence> {
  const { hash, recipient, commitment, ask } = question
  const asked = landedShape.check(
    z.refine((landed) => landed.transaction.signatures.includes(hash) && isWhole(landed)),
  )
  const options = { commitment, encoding: 'json', maxSupportedTransactionVersion: 1 }
  const landed = await ask(z.nullable(asked), 'getTransaction', hash, options)
  if (!landed) {
    const statuses = z.object({ value: z.array(z.unknown()) })
    const { value } = await ask(statuses, 'getSignatureStatuses', [hash])
    return value[0] ? 'pending' : 'notFound'
  }
  if (landed.meta.err !== null) return 'failed'
  const credits = [...readChanges(landed)].flatMap(([mint, owners]): Credit[] => {
    const amount = owners.get(recipient) ?? 0n
    const payers = [...owners].filter(([, change]) => -change >= amount).map(([owner]) => owner)
    const id = `${landed.transaction.signatures[0]}:${recipient}:${mint || 'native'}`
    return amount > 0n ? [{ id, token: mint || undefined, amount, payers }] : []
  })
  return { credits, minedAt: landed.blockTime === null ? undefined : landed.blockTime * 1000 }
}
