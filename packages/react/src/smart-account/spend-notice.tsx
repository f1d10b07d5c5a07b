import { smartMessages } from '@latchkey/core/messages/smart'
import { Notice } from '@latchkey/ui'
import type { ReactElement } from 'react'
import { useAccount } from '../hooks/use-account.ts'
import { useNetwork } from '../hooks/use-network.ts'
import { useLatchkeyState } from '../provider/context.ts'
import { useTranslate } from '../provider/use-translate.ts'
import { useSmartAccount } from './use-smart-account.ts'

/** For views that bring funds in: a smart account's address receives anywhere, but cannot spend anywhere. */
export function SpendNotice(): ReactElement | null {
  const t = useTranslate(smartMessages)
  const locale = useLatchkeyState((state) => state.locale)
  const { address } = useAccount()
  const { network, networks } = useNetwork()
  const account = useSmartAccount().data
  if (!account || account.address !== address || account.owner === address) return null
  const names = networks.flatMap(({ caipNetworkId, name }) =>
    account.networkIds.includes(caipNetworkId) ? name : [],
  )
  return (
    <Notice tone="warning">
      {account.networkIds.includes(network.caipNetworkId)
        ? t('smart.spendsOnly', { networks: new Intl.ListFormat(locale).format(names) })
        : t('smart.cannotSpend', { network: network.name })}
    </Notice>
  )
}
