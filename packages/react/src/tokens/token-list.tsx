import { holdingsMessages } from '@latchkey/core/messages/holdings'
import type { HeldToken } from '@latchkey/core/tokens'
import { Notice, VirtualList } from '@latchkey/ui'
import type { ReactElement } from 'react'
import { ListState } from '../account/list-state.tsx'
import { useTranslate } from '../provider/use-translate.ts'
import { TokenRow } from './token-row.tsx'
import { useTokenBalances } from './use-token-balances.ts'

interface TokenListProps {
  /** Replaces the account's whole list. */
  only?: readonly HeldToken[]
  empty?: string
  onPick?: ((token: HeldToken) => void) | undefined
}

export function TokenList({ only, empty, onPick }: TokenListProps): ReactElement {
  const t = useTranslate(holdingsMessages)
  const { status, tokens, partial, refetch } = useTokenBalances()
  const items = only ?? tokens
  const failed = status === 'partial' || status === 'unavailable'
  return (
    <>
      {items.length > 0 && (
        <VirtualList label={t('holdings.tokens')} items={items}>
          {(token) => (
            <TokenRow
              key={token.address ?? ''}
              token={token}
              onClick={onPick && (() => onPick(token))}
            />
          )}
        </VirtualList>
      )}
      {partial && !failed && <Notice>{t('holdings.tokensPartial')}</Notice>}
      <ListState
        list={{ status: failed ? 'error' : status, items, hasMore: false, loadMore: refetch }}
        failed={t(status === 'partial' ? 'holdings.tokensPartial' : 'holdings.tokensFailed')}
        empty={empty}
      />
    </>
  )
}
