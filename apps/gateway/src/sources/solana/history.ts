import { RpcError, type RpcPool } from '@latchkey/server'
import * as z from 'zod'
import type { Movement, Page, Token, Transaction } from '../source.ts'
import { findSignatures } from './signatures.ts'

/** The RPC pool keeps an integer past 2^53 as its digits. */
export const lamports = z
  .union([z.int(), z.object({ rawJSON: z.string() }).transform(({ rawJSON }) => rawJSON)])
  .transform(BigInt)

const tokenBalances = z
  .array(
    z.object({
      mint: z.string(),
      owner: z.string().optional(),
      uiTokenAmount: z.object({ amount: z.string().transform(BigInt), decimals: z.int() }),
    }),
  )
  .nullish()

const transactionShape = z.object({
  blockTime: z.number().nullable(),
  transaction: z.object({
    message: z.object({
      accountKeys: z.array(z.string()),
      header: z.object({ numRequiredSignatures: z.int() }),
    }),
  }),
  meta: z.object({
    err: z.unknown(),
    fee: lamports,
    preBalances: z.array(lamports),
    postBalances: z.array(lamports),
    preTokenBalances: tokenBalances,
    postTokenBalances: tokenBalances,
    loadedAddresses: z
      .object({ writable: z.array(z.string()), readonly: z.array(z.string()) })
      .nullish(),
  }),
})

/** The node no longer has the block (-32001, -32004, -32009, -32011), or cannot give its version (-32015). */
const unreadable = [-32001, -32004, -32009, -32011, -32015]

/** The account's net change, with the other party named only when there is exactly one. */
function toMovement(changes: Map<string, bigint>, address: string, token: Token): Movement[] {
  const own = changes.get(address)
  if (!own) return []
  const opposite = [...changes].filter(([, change]) => change * own < 0n)
  const other = opposite.length === 1 ? opposite[0]?.[0] : undefined
  return [
    own > 0n
      ? { from: other, to: address, amount: own, token }
      : { from: address, to: other, amount: -own, token },
  ]
}

function describe(
  id: string,
  found: z.output<typeof transactionShape>,
  address: string,
  native: Token,
): Transaction {
  const { meta, blockTime } = found
  const { writable = [], readonly = [] } = meta.loadedAddresses ?? {}
  const keys = [...found.transaction.message.accountKeys, ...writable, ...readonly]
  const nativeChanges = keys.map((key, index): [string, bigint] => [
    key,
    (meta.postBalances[index] ?? 0n) - (meta.preBalances[index] ?? 0n) + (index ? 0n : meta.fee),
  ])
  const byMint = new Map<string, { decimals: number; changes: Map<string, bigint> }>()
  for (const [sign, balances] of [
    [-1n, meta.preTokenBalances],
    [1n, meta.postTokenBalances],
  ] as const)
    for (const { mint, owner, uiTokenAmount } of balances ?? []) {
      const entry = byMint.get(mint) ?? { decimals: uiTokenAmount.decimals, changes: new Map() }
      if (owner)
        entry.changes.set(owner, (entry.changes.get(owner) ?? 0n) + sign * uiTokenAmount.amount)
      byMint.set(mint, entry)
    }
  return {
    id,
    minedAt: blockTime === null ? undefined : new Date(blockTime * 1000),
    status: meta.err ? 'failed' : 'confirmed',
    from: keys[0],
    fee: meta.fee,
    movements: [
      ...[...byMint].flatMap(([mint, { decimals, changes }]) =>
        toMovement(changes, address, { address: mint, decimals, name: '', symbol: '' }),
      ),
      ...toMovement(new Map(nativeChanges), address, native),
    ],
  }
}

/**
 * From balance changes, so it needs to know no program. Tokens come back without their names. A
 * transfer into a token account does not name its owner, so those accounts are searched too.
 */
export async function getHistory(
  rpc: RpcPool,
  native: Token,
  { address, tokenAccounts }: { address: string; tokenAccounts: readonly string[] },
  cursor: string | undefined,
): Promise<Page<Transaction>> {
  const {
    items: ids,
    next,
    partial,
  } = await findSignatures(rpc, [address, ...tokenAccounts], cursor)
  const options = { commitment: 'confirmed', encoding: 'json', maxSupportedTransactionVersion: 1 }
  const outcomes = await rpc.send(
    ids.map((id) => ({ method: 'getTransaction', params: [id, options] })),
  )
  const found = outcomes.map((outcome) => {
    if ('result' in outcome) return transactionShape.nullable().parse(outcome.result)
    if (!unreadable.includes(outcome.error.code)) throw new RpcError(outcome.error)
    return null
  })
  const items = found.flatMap((one, at) => {
    if (!one) return []
    const item = describe(ids[at] as string, one, address, native)
    const { accountKeys, header } = one.transaction.message
    // Anyone can name any account in a transaction.
    const signed = accountKeys.slice(0, header.numRequiredSignatures).includes(address)
    return signed || item.movements.length ? item : []
  })
  return { items, next, partial: partial || found.includes(null) }
}
