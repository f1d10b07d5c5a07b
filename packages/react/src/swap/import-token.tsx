import { swapMessages } from '@latchkey/core/messages/swap'
import { type FoundSwapToken, findSwapToken } from '@latchkey/core/swap/internal'
import { Button, FullAddress, List, Notice } from '@latchkey/ui'
import type { ReactElement } from 'react'
import { ListState } from '../account/list-state.tsx'
import { useLookup } from '../hooks/use-lookup.ts'
import { useNetwork } from '../hooks/use-network.ts'
import { useLatchkey } from '../provider/context.ts'
import { useExplain } from '../provider/use-explain.ts'
import { useTranslate } from '../provider/use-translate.ts'
import { TokenRow } from '../tokens/token-row.tsx'

interface ImportTokenProps {
  address: string
  onImport(token: FoundSwapToken): void
}

/** A token that no list has, looked up by the address that the visitor pasted. */
export function ImportToken({ address, onImport }: ImportTokenProps): ReactElement {
  const client = useLatchkey()
  const t = useTranslate(swapMessages)
  const explain = useExplain(swapMessages)
  const { network } = useNetwork()
  const found = useLookup(`${network.caipNetworkId} ${address}`, (signal) =>
    findSwapToken(client, { address, signal }),
  )
  const { data: token, error, isLoading, refetch } = found
  if (!token)
    return (
      <ListState
        list={{
          status: error ? 'error' : isLoading ? 'loading' : 'ready',
          items: [],
          hasMore: false,
          loadMore: async () => refetch(),
        }}
        failed={explain(error)}
        empty={t('swap.noToken', { network: network.name })}
      />
    )
  const { symbol, lookalike, verified } = token
  return (
    <>
      <List>
        <TokenRow token={token} />
      </List>
      {!verified && (
        <Notice tone={lookalike ? 'error' : 'warning'}>
          {t(lookalike ? 'swap.lookalike' : 'swap.unverified', { symbol })}{' '}
          <FullAddress address={token.address} />
        </Notice>
      )}
      <Button onClick={() => onImport(token)}>{t('swap.import', { symbol })}</Button>
    </>
  )
}
