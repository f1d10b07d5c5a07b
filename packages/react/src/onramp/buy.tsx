import type { Views } from '@latchkey/core/internal'
import { onrampMessages } from '@latchkey/core/messages/onramp'
import type { OnrampChoice } from '@latchkey/core/onramp'
import { List, Logo, Row } from '@latchkey/ui'
import { type ReactElement, useEffect } from 'react'
import { Disconnected } from '../account/disconnected.tsx'
import { ListState } from '../account/list-state.tsx'
import { useAccount } from '../hooks/use-account.ts'
import { useNavigation } from '../hooks/use-controls.ts'
import { useNetwork } from '../hooks/use-network.ts'
import { View } from '../modal/view.tsx'
import { useExplain } from '../provider/use-explain.ts'
import { useTranslate } from '../provider/use-translate.ts'
import { SpendNotice } from '../smart-account/spend-notice.tsx'
import { useOnramp } from './use-onramp.ts'

export { BuyAmount } from './amount.tsx'

export function Buy({ purchases }: NonNullable<Views['Buy']>): ReactElement {
  const navigation = useNavigation()
  const t = useTranslate(onrampMessages)
  const explain = useExplain(onrampMessages)
  const { caipAddress } = useAccount()
  const { network } = useNetwork()
  const { providers: all, error, reset, load, select } = useOnramp()
  const providers = all?.filter(({ name }) => !purchases || name in purchases)
  useEffect(() => {
    reset()
    if (caipAddress) load()
  }, [caipAddress, reset, load])
  if (!caipAddress) return <Disconnected title={t('buy.title')} />

  function pick(name: string): void {
    select(name, purchases?.[name] as OnrampChoice | undefined)
    navigation.push({ view: 'BuyAmount' })
  }

  return (
    <View title={t('buy.title')}>
      <SpendNotice />
      {!!providers?.length && (
        <List label={t('buy.providers')}>
          {providers.map(({ name, label, feeRange }) => (
            <Row
              key={name}
              start={<Logo kind="wallet" name={label} />}
              title={label}
              detail={t('buy.fees', { range: feeRange })}
              chevron
              onClick={() => pick(name)}
            />
          ))}
        </List>
      )}
      <ListState
        list={{
          status: providers ? 'ready' : error ? 'error' : 'loading',
          items: providers ?? [],
          hasMore: false,
          loadMore: load,
        }}
        failed={explain(error)}
        empty={t('buy.none', { network: network.name })}
      />
    </View>
  )
}
