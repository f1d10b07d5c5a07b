import type { RpcLog } from 'viem'
import * as z from 'zod'
import { decodeCursor, encodeCursor } from '../cursor.ts'
import type { Page, Transaction } from '../source.ts'
import { findActiveBlocks } from './active-blocks.ts'
import { type FoundBlock, readBlock } from './block.ts'
import { events, systemAddress, topicAddress, topicsFor } from './events.ts'
import { getLookback } from './log-search.ts'
import type { Node } from './node.ts'

const blocksPerPage = 20
const maxNamedNfts = 24

/** The newest block of a page, and how many blocks are likely to fill it. Once it was the first alone. */
const cursorSchema = z.union([
  z.tuple([z.int().min(0), z.int().positive()]),
  z
    .int()
    .min(0)
    .transform((last) => [last, undefined] as const),
])

const blocksOf = (logs: readonly RpcLog[]): number[] => [
  ...new Set(logs.map(({ blockNumber }) => Number(blockNumber))),
]

/** A token that merely arrives says nothing of the account's native balance. */
const isSuspect = ({ address, topics: [event, from = '0x'] }: RpcLog, account: string): boolean =>
  event === events.userOperation ||
  topicAddress(from) === account ||
  address.toLowerCase() === systemAddress

/**
 * Looks through `span` blocks from `last` down, and through ever more until a page is half full.
 * Reading no further than that is what keeps the cost of paging linear.
 */
async function findBlocks(
  node: Node,
  account: string,
  { first, last, head, span }: Record<'first' | 'last' | 'head' | 'span', number>,
): Promise<{ blocks: FoundBlock[]; lowest: number; partial: boolean }> {
  const blocks: FoundBlock[] = []
  let [lowest, unseen] = [last + 1, -1]
  for (let size = span; lowest > first && blocks.length < blocksPerPage / 2; size *= 8) {
    const room = blocksPerPage - blocks.length
    const range = { first: Math.max(first, lowest - size), last: lowest - 1, head }
    const isFull = (logs: readonly RpcLog[]): boolean => blocksOf(logs).length > room
    const { logs, missed } = await node.searchLogs(topicsFor(account, 'history'), range, isFull)
    if (isFull(logs)) range.first = blocksOf(logs)[room - 1] as number
    const wanted = logs.filter(({ blockNumber }) => Number(blockNumber) >= range.first)
    const suspects = blocksOf(wanted.filter((log) => isSuspect(log, account)))
    const { changes, pruned } = await findActiveBlocks(node.chain.rpc, account, {
      ...range,
      limit: room + 1,
      suspects,
    })
    const numbers = [...new Set([...changes.keys(), ...blocksOf(wanted)])].sort((a, b) => b - a)
    for (const number of numbers.slice(0, room))
      blocks.push({
        number,
        logs: wanted.filter(({ blockNumber }) => Number(blockNumber) === number).reverse(),
        isActive: changes.has(number),
        change: changes.get(number) ?? (pruned >= 0 && number - 1 <= pruned ? undefined : 0n),
      })
    lowest = numbers.length > room ? (numbers[room - 1] as number) : range.first
    unseen = Math.max(unseen, missed, pruned < 0 ? -1 : pruned + 1)
  }
  return { blocks, lowest, partial: unseen >= lowest }
}

export async function getHistory(
  node: Node,
  account: string,
  cursor: string | undefined,
): Promise<Page<Transaction>> {
  const [from, span = node.chain.lookbackBlocks] = decodeCursor(cursorSchema, cursor) ?? []
  const { first, head } = await getLookback(node.chain)
  const last = Math.min(head, from ?? head)
  const { blocks, lowest, partial } = await findBlocks(node, account, { first, last, head, span })
  let named = 0
  const read = await Promise.all(
    blocks.map((block) => readBlock(node, account, block, () => named++ < maxNamedNfts)),
  )
  const isLast = lowest <= first
  // A quarter more than this page's density suggests, so that one search is mostly enough.
  const density = ((blocks[0]?.number ?? last) - lowest + 1) / Math.max(1, blocks.length)
  return {
    items: read.flatMap(({ items }) => items),
    next: isLast
      ? undefined
      : encodeCursor([lowest - 1, Math.ceil(1.25 * blocksPerPage * density)]),
    partial: partial || read.some((block) => block.partial) || (isLast && first > 0),
  }
}
