import { isOnrampRestricted } from '@latchkey/core/internal'
import { walletFeatureMessages } from '@latchkey/core/messages/wallet-features'
import { ActionButton, Icon } from '@latchkey/ui'
import { CreditCard } from 'lucide'
import type { ReactElement } from 'react'
import { useAccount } from '../hooks/use-account.ts'
import { useConfig, useNavigation } from '../hooks/use-controls.ts'
import { useRemoteFlags } from '../hooks/use-remote-flags.ts'
import { useTranslate } from '../provider/use-translate.ts'

export function useOffersOnramp(): boolean {
  const { options } = useConfig()
  const { namespace } = useAccount()
  return (
    useRemoteFlags()?.onramp === true &&
    options.features?.onramp !== false &&
    (namespace === 'eip155' || namespace === 'solana') &&
    !isOnrampRestricted(options)
  )
}

export function BuyAction(): ReactElement | null {
  const navigation = useNavigation()
  const t = useTranslate(walletFeatureMessages)
  if (!useOffersOnramp()) return null
  return (
    <ActionButton label={t('account.buy')} onClick={() => navigation.push({ view: 'Buy' })}>
      <Icon of={CreditCard} />
    </ActionButton>
  )
}
