import { RpcError, type RpcPool } from '@latchkey/server'
import * as z from 'zod'
import { decodeCursor, encodeCursor } from '../cursor.ts'
import type { Page } from '../source.ts'

const signature = z.string().regex(/^\w{64,90}$/)
const listShape = z.array(z.object({ signature, slot: z.int() }))
/** The last signature of the page before, and its slot. Once it was the signature alone. */
const cursorSchema = z.union([
  z.tuple([signature, z.int().min(0)]),
  signature.transform((before) => [before, undefined] as const),
])
const pageSize = 20

/**
 * A page of the signatures that name any of the addresses, newest first. Lists tell nothing of each
 * other's order within a slot, so a page holds whole slots.
 */
export async function findSignatures(
  rpc: RpcPool,
  addresses: readonly string[],
  cursor: string | undefined,
): Promise<Page<string>> {
  const [before, below = Number.POSITIVE_INFINITY] = decodeCursor(cursorSchema, cursor) ?? []
  const limit = 2 * pageSize
  const outcomes = await rpc.send(
    addresses.map((address) => ({
      method: 'getSignaturesForAddress',
      params: [address, { commitment: 'confirmed', limit, before }],
    })),
  )
  const lists = outcomes.map((outcome) => {
    if ('error' in outcome) throw new RpcError(outcome.error)
    return listShape.parse(outcome.result)
  })
  const unique = new Map(lists.flat().map((entry) => [entry.signature, entry]))
  const all = [...unique.values()].sort((a, b) => b.slot - a.slot)
  const older = all.filter(({ slot }) => slot < below)
  // A full list may have more in its last slot, and anything below that.
  const cut = Math.max(-1, ...lists.map((list) => list[limit - 1]?.slot ?? -1))
  const whole = older.filter(({ slot }) => slot > cut)
  const lowest = whole[pageSize - 1]?.slot ?? 0
  // A slot too crowded to list counts as read, or paging would never get past it.
  const crowded = !whole.length && cut >= 0
  const page = crowded
    ? older.filter(({ slot }) => slot === cut)
    : whole.filter(({ slot }) => slot >= lowest)
  const end = crowded ? lists.find((list) => list[limit - 1]?.slot === cut)?.at(-1) : page.at(-1)
  const hasMore = cut >= 0 || page.length < older.length
  return {
    items: page.slice(0, limit).map((entry) => entry.signature),
    next: hasMore && end ? encodeCursor([end.signature, end.slot]) : undefined,
    partial: crowded || page.length > limit,
  }
}
