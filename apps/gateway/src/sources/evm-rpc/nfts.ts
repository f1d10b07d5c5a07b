import * as z from 'zod'
import { createCache } from '../../cache.ts'
import { decodeCursor, encodeCursor, nftPageSize } from '../cursor.ts'
import type { AccountSource, Collectible } from '../source.ts'
import { callEach, tokenCall, toUint } from './calls.ts'
import { topicsFor } from './events.ts'
import { getLookback } from './log-search.ts'
import type { Node } from './node.ts'
import { readTransfers } from './transfer-logs.ts'

interface Received {
  ids: Pick<Collectible, 'address' | 'tokenId' | 'standard'>[]
  partial: boolean
}

/** An offset, and the head of the chain when the first page was read. Once it was the offset alone. */
const cursorSchema = z.union([
  z.tuple([z.int().min(0), z.int().min(0)]),
  z
    .int()
    .min(0)
    .transform((start) => [start, undefined] as const),
])

/** The NFTs that an account received in recent blocks and still holds. */
export function createNftReader(node: Node): AccountSource['getNfts'] {
  const { chain, contracts, known } = node
  // What arrived up to a given block does not change, so later pages need not search again.
  const searches = createCache<Received>({ seconds: 600, maxBytes: 16_000_000 })

  async function findReceived(account: string, head: number): Promise<Received> {
    const first = Math.max(0, head - chain.lookbackBlocks + 1)
    const { logs, missed } = await node.searchLogs(topicsFor(account, 'nfts'), {
      first,
      last: head,
      head,
    })
    const ids = readTransfers(logs, account, known.wrapped).flatMap(
      ({ contract, tokenId, standard }) =>
        standard === 'erc721' || standard === 'erc1155'
          ? [[`${contract} ${tokenId}`, { address: contract, tokenId, standard }] as const]
          : [],
    )
    return { ids: [...new Map(ids).values()], partial: missed >= 0 || first > 0 }
  }

  return async (account, cursor) => {
    const [start = 0, pinned] = decodeCursor(cursorSchema, cursor) ?? []
    const head = pinned ?? (await getLookback(chain)).head
    const { ids, partial } = await searches.get(
      `${account} ${head}`,
      () => findReceived(account, head),
      !cursor,
    )
    const end = start + nftPageSize
    const candidates = ids.slice(start, end)
    const answers = await callEach(
      chain.rpc,
      candidates.map((nft) =>
        nft.standard === 'erc721'
          ? tokenCall(nft.address, 'ownerOf', BigInt(nft.tokenId))
          : tokenCall(nft.address, 'balanceOf', account, BigInt(nft.tokenId)),
      ),
    )
    const items = candidates.map(async (nft, index) => {
      const answer = toUint(answers[index])
      const amount = nft.standard === 'erc721' ? BigInt(answer === BigInt(account)) : answer
      return amount ? [{ ...(await contracts.getCollectible(nft)), amount }] : []
    })
    const next = end < ids.length ? encodeCursor([end, head]) : undefined
    return { items: (await Promise.all(items)).flat(), next, partial }
  }
}
