import { invalidField } from '@latchkey/server'
import * as z from 'zod'

export const encodeCursor = (position: unknown): string =>
  Buffer.from(JSON.stringify(position)).toString('base64url')

export function decodeCursor<Position>(
  schema: z.ZodType<Position>,
  cursor: string | undefined,
): Position | undefined {
  if (!cursor) return undefined
  try {
    return schema.parse(JSON.parse(Buffer.from(cursor, 'base64url').toString()))
  } catch {
    throw invalidField('cursor', 'must be the "next" of an earlier page')
  }
}

export const nftPageSize = 24

/** Pages a list that is already whole. */
export function slicePage<Item>(
  items: readonly Item[],
  cursor: string | undefined,
): { items: Item[]; next: string | undefined } {
  const start = decodeCursor(z.int().min(0), cursor) ?? 0
  const end = start + nftPageSize
  return {
    items: items.slice(start, end),
    next: end < items.length ? encodeCursor(end) : undefined,
  }
}
