import { cleanLabel } from '../../base/labels.ts'
import { loaded } from '../../base/wait.ts'
import { gateway } from '../../data/api/gateway.ts'
import { createPagedLists, type PagedLists } from '../../data/api/paged.ts'
import { defineFeature } from '../../kernel/feature.ts'
import type { Latchkey } from '../../kernel/latchkey.ts'

/** An NFT that an account holds. */
export interface Nft {
  /** The contract or mint. */
  readonly address: string
  /** Empty on Solana, where the mint is the token. */
  readonly tokenId: string
  /** Each is empty where the NFT does not say. */
  readonly name: string
  readonly collection: string
  readonly imageUrl: string | undefined
  readonly amount: bigint
}

const idOf = ({ address, tokenId }: Nft): string => `${address} ${tokenId}`

/** The NFTs that an account holds, less those flagged as spam. It needs a gateway. */
export const nfts: (client: Latchkey) => PagedLists<Nft> = /* @__PURE__ */ defineFeature(
  (_, { client }) =>
    createPagedLists<Nft>(client, {
      idOf,
      continues: (first, before) =>
        first.length > 0 && first.every((nft, at) => before[at] && idOf(before[at]) === idOf(nft)),
      async load(query) {
        if (!gateway(client).configured) return undefined
        const page = await (await loaded(import('../../data/api/account.ts')))
          .accountApi(client)
          .nfts(query)
        const items = page?.items.map(
          ({ address, tokenId, name, collection, imageUrl, amount }) => ({
            address,
            tokenId,
            imageUrl,
            name: cleanLabel(name, 100),
            collection: cleanLabel(collection, 100),
            amount: BigInt(amount),
          }),
        )
        return items && { items, next: page?.next, partial: page?.partial }
      },
    }),
)
