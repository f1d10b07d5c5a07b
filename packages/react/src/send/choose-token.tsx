import { sendMessages } from '@latchkey/core/messages/send'
import { sendDraft } from '@latchkey/core/send/internal'
import type { HeldToken } from '@latchkey/core/tokens'
import { Field, Icon } from '@latchkey/ui'
import { Search } from 'lucide'
import { type ReactElement, useMemo, useState } from 'react'
import { useNavigation } from '../hooks/use-controls.ts'
import { View } from '../modal/view.tsx'
import { useLatchkey } from '../provider/context.ts'
import { useTranslate } from '../provider/use-translate.ts'
import { TokenList } from '../tokens/token-list.tsx'
import { useTokenBalances } from '../tokens/use-token-balances.ts'

export function SendToken(): ReactElement {
  const navigation = useNavigation()
  const t = useTranslate(sendMessages)
  const draft = sendDraft(useLatchkey())
  const { tokens } = useTokenBalances()
  const [search, setSearch] = useState('')
  const found = useMemo(() => {
    const wanted = search.trim().toLowerCase()
    return tokens.filter(
      ({ name, symbol, address }) =>
        `${name} ${symbol}`.toLowerCase().includes(wanted) || address?.toLowerCase() === wanted,
    )
  }, [tokens, search])

  function pick({ address }: HeldToken): void {
    if (address !== draft.get().token) draft.choose(address)
    navigation.back()
  }

  return (
    <View title={t('send.chooseToken')}>
      <Field
        label={t('send.search')}
        hideLabel
        type="search"
        start={<Icon of={Search} />}
        value={search}
        onChange={(event) => setSearch(event.target.value)}
      />
      <TokenList key={search} only={found} empty={t('send.noMatch')} onPick={pick} />
    </View>
  )
}
