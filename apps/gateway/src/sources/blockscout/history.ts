import type { Hex } from 'viem'
import * as z from 'zod'
import { decodeCursor, encodeCursor } from '../cursor.ts'
import type { Node } from '../evm-rpc/node.ts'
import type { Movement, Page, Token, Transaction } from '../source.ts'
import { explain } from './explain.ts'
import {
  internalShape,
  type ListPage,
  type PageParams,
  pageParams,
  toCollectible,
  toToken,
  transactionShape,
  transferShape,
} from './shapes.ts'

export type GetPage = <Item>(
  path: string,
  item: z.ZodType<Item>,
  params: PageParams,
) => Promise<ListPage<Item>>

/** One list's part in a transaction. A pending one's block is `Infinity`. */
type Entry = Transaction & { block: number; call?: { value: bigint; data: Hex } | undefined }

interface Feed {
  entries: Entry[]
  /** Each page's own parameters and lowest block. */
  pages: { params: PageParams; lowest: number }[]
  next: PageParams | undefined
  isBehind: boolean
}

const cursorSchema = z.object({ below: z.int(), feeds: z.array(pageParams.nullable()).length(3) })
const maxPagesPerFeed = 5

type Placed = Pick<z.output<typeof internalShape>, 'block_number' | 'timestamp' | 'from' | 'to'>

function toEntry(id: string, item: Placed, moved: (Movement | undefined | false)[]): Entry {
  const parties = { from: item.from?.hash, to: item.to?.hash }
  return {
    id,
    block: item.block_number ?? Number.POSITIVE_INFINITY,
    minedAt: item.timestamp ?? undefined,
    status: 'confirmed',
    movements: moved.flatMap((movement) => (movement ? [{ ...parties, ...movement }] : [])),
  }
}

function entryShapes(native: Token): [path: string, shape: z.ZodType<Entry>][] {
  const transaction = transactionShape.transform(
    (item): Entry => ({
      ...toEntry(item.hash, item, [item.value > 0n && { amount: item.value, token: native }]),
      status: item.status === 'ok' ? 'confirmed' : item.status === 'error' ? 'failed' : 'pending',
      from: item.from?.hash,
      to: (item.to ?? item.created_contract)?.hash,
      fee: item.fee?.value,
      call:
        item.to && item.raw_input ? { value: item.value, data: item.raw_input as Hex } : undefined,
      kind: item.created_contract ? 'deploy' : item.method === 'approve' ? 'approve' : undefined,
    }),
  )
  const transfer = transferShape.transform(({ total, ...item }) => {
    const token = toToken(item.token)
    const nft = toCollectible(item.token, total?.token_id, total?.token_instance)
    return toEntry(item.transaction_hash, item, [
      token
        ? typeof total?.value === 'bigint' && { amount: total.value, token }
        : nft && { amount: total?.value ?? 1n, nft },
    ])
  })
  const internal = internalShape.transform((item) => {
    // A delegated call repeats its parent's value without moving it.
    const moves =
      item.value > 0n && item.success !== false && !/delegatecall|callcode/.test(`${item.type}`)
    return toEntry(item.transaction_hash, item, [moves && { amount: item.value, token: native }])
  })
  return [
    ['transactions', transaction],
    ['token-transfers', transfer],
    ['internal-transactions', internal],
  ]
}

/** Reads on until the feed is known to hold all of at least one block below `below`. */
async function readFeed(
  read: (params: PageParams) => Promise<ListPage<Entry>>,
  start: PageParams | null,
  below: number | undefined,
): Promise<Feed> {
  const feed: Feed = { entries: [], pages: [], next: start ?? undefined, isBehind: false }
  while (feed.next && feed.pages.length < maxPagesPerFeed) {
    const { items, next_page_params, isBehind = false } = await read(feed.next)
    feed.isBehind ||= isBehind
    feed.pages.push({ params: feed.next, lowest: items.at(-1)?.block ?? Number.POSITIVE_INFINITY })
    feed.entries.push(...items.filter(({ block }) => below === undefined || block < below))
    feed.next = next_page_params ?? undefined
    if (feed.entries[0]?.block !== feed.entries.at(-1)?.block) break
  }
  return feed
}

/**
 * Merges three lists that page apart. A page ends above the block where the first list runs out, so
 * that no transaction is split between two pages; the cursor says where each list takes up again.
 */
export async function getHistory(
  getPage: GetPage,
  node: Node,
  address: string,
  cursor: string | undefined,
): Promise<Page<Transaction>> {
  const position = decodeCursor(cursorSchema, cursor)
  const feeds = await Promise.all(
    entryShapes(node.native).map(([path, shape], index) =>
      readFeed(
        (params) => getPage(`/addresses/${address}/${path}`, shape, params),
        position ? (position.feeds[index] ?? null) : {},
        position?.below,
      ),
    ),
  )
  // A block too crowded to read whole counts as read, or paging would never get past it.
  const ends = feeds.map(({ entries, pages, next }) => {
    const lowest = Math.min(pages.at(-1)?.lowest ?? 0, position?.below ?? Number.MAX_SAFE_INTEGER)
    if (!next) return -1
    return entries.some(({ block }) => block > lowest) ? lowest + 1 : lowest
  })
  const below = Math.max(...ends)

  const byId = new Map<string, Entry>()
  for (const [index, { entries }] of feeds.entries())
    for (const entry of entries) {
      if (entry.block < below || (index > 0 && !entry.movements.length)) continue
      const known = byId.get(entry.id)
      if (known) known.movements.push(...entry.movements)
      else byId.set(entry.id, entry)
    }
  const resume = feeds.map(
    ({ pages, next }) => pages.find(({ lowest }) => lowest < below)?.params ?? next ?? null,
  )
  const entries = [...byId.values()].sort((a, b) => b.block - a.block || 0)
  const items = await Promise.all(entries.map((entry) => explain(node, address, entry)))
  // Only a contract pays in another's transaction, and its operations that move nothing are in no list.
  const isSmart = entries.some(
    ({ from, movements }) =>
      from !== address &&
      movements.some((one) => one.from === address && 'token' in one && !one.token.address),
  )
  return {
    items,
    partial: isSmart || feeds.some(({ isBehind }) => isBehind),
    next: below < 0 ? undefined : encodeCursor({ below, feeds: resume }),
  }
}
