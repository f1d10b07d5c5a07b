import { shortenAddress } from '@latchkey/core'
import { holdingsMessages } from '@latchkey/core/messages/holdings'
import type { Nft } from '@latchkey/core/tokens'
import { Logo, Notice, VirtualList } from '@latchkey/ui'
import { type ReactElement, useMemo } from 'react'
import { ListState } from '../account/list-state.tsx'
import { useNetwork } from '../hooks/use-network.ts'
import { useTranslate } from '../provider/use-translate.ts'
import { useNfts } from './use-nfts.ts'

const columns = 3
const rowHeight = (): number => 152
const keyOf = (nft: Nft | undefined): string => `${nft?.address} ${nft?.tokenId}`

function Tile({ nft }: { nft: Nft }): ReactElement {
  const collection = nft.collection || shortenAddress(nft.address)
  const name = nft.name || (nft.tokenId ? `#${nft.tokenId}` : collection)
  return (
    <div className="lk-row-text" title={name}>
      <Logo name={nft.name || collection} src={nft.imageUrl} />
      <bdi className="lk-row-title">{name}</bdi>{' '}
      <bdi className="lk-row-detail">
        {nft.amount > 1n ? `×${nft.amount} ${collection}` : collection}
      </bdi>
    </div>
  )
}

export function NftGallery(): ReactElement {
  const t = useTranslate(holdingsMessages)
  const { network } = useNetwork()
  const list = useNfts()
  const { items, hasMore, loadMore } = list
  const rows = useMemo(
    () =>
      Array.from({ length: Math.ceil(items.length / columns) }, (_, row) =>
        items.slice(row * columns, (row + 1) * columns),
      ),
    [items],
  )
  return (
    <>
      {list.partial && <Notice>{t('holdings.nftsPartial')}</Notice>}
      {rows.length > 0 && (
        <VirtualList
          label={t('holdings.nfts')}
          className="lk-gallery"
          items={rows}
          heightOf={rowHeight}
          onEnd={hasMore ? loadMore : undefined}
        >
          {(row) => (
            <li key={keyOf(row[0])}>
              {row.map((nft) => (
                <Tile key={keyOf(nft)} nft={nft} />
              ))}
            </li>
          )}
        </VirtualList>
      )}
      <ListState
        list={list}
        failed={t('holdings.nftsFailed')}
        empty={t(list.partial ? 'holdings.nftsNoneFound' : 'holdings.nftsEmpty', {
          network: network.name,
        })}
      />
    </>
  )
}
