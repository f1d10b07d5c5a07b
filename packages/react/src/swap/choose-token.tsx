import type { Views } from '@latchkey/core/internal'
import { swapMessages } from '@latchkey/core/messages/swap'
import { swapDraft } from '@latchkey/core/swap/internal'
import { Field, Icon, VirtualList } from '@latchkey/ui'
import { Search } from 'lucide'
import { type ReactElement, useState } from 'react'
import { ListState } from '../account/list-state.tsx'
import { useNavigation } from '../hooks/use-controls.ts'
import { View } from '../modal/view.tsx'
import { useLatchkey } from '../provider/context.ts'
import { useExplain } from '../provider/use-explain.ts'
import { useTranslate } from '../provider/use-translate.ts'
import { TokenRow } from '../tokens/token-row.tsx'
import { ImportToken } from './import-token.tsx'
import { keyOf, useChoices } from './use-choices.ts'

export function SwapToken({ side }: Views['SwapToken']): ReactElement {
  const navigation = useNavigation()
  const t = useTranslate(swapMessages)
  const explain = useExplain(swapMessages)
  const draft = swapDraft(useLatchkey())
  const { choices, error, isLoading, refetch } = useChoices()
  const [search, setSearch] = useState('')
  const wanted = search.trim().toLowerCase()
  const items = choices.filter(
    (token) =>
      `${token.name} ${token.symbol}`.toLowerCase().includes(wanted) || keyOf(token) === wanted,
  )

  function pick(key: string): void {
    const fields = draft.get()
    const next = {
      ...(key === fields[side === 'from' ? 'to' : 'from'] && { from: fields.to, to: fields.from }),
      [side]: key,
    }
    // An amount goes with the token that it was typed for.
    draft.edit({ ...next, ...('from' in next && next.from !== fields.from && { amount: '' }) })
    navigation.back()
  }

  return (
    <View title={t(`swap.choose.${side}`)}>
      <Field
        label={t('swap.search')}
        hideLabel
        type="search"
        data-autofocus
        start={<Icon of={Search} />}
        value={search}
        onChange={(event) => setSearch(event.target.value)}
      />
      {items.length > 0 && (
        <VirtualList key={wanted} label={t(`swap.choose.${side}`)} items={items}>
          {(token) => (
            <TokenRow key={keyOf(token)} token={token} onClick={() => pick(keyOf(token))} />
          )}
        </VirtualList>
      )}
      {!items.length && !isLoading && /^0x[\da-f]{40}$/.test(wanted) ? (
        <ImportToken
          address={search}
          onImport={(token) => {
            draft.edit({ imported: [...draft.get().imported, token] })
            pick(keyOf(token))
          }}
        />
      ) : (
        <ListState
          list={{
            status: error ? 'error' : isLoading ? 'loading' : 'ready',
            items,
            hasMore: false,
            loadMore: async () => refetch(),
          }}
          failed={explain(error)}
          empty={t('swap.noMatch')}
        />
      )}
    </View>
  )
}
