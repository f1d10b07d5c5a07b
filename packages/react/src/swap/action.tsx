import { walletFeatureMessages } from '@latchkey/core/messages/wallet-features'
import { ActionButton, Icon } from '@latchkey/ui'
import { ArrowLeftRight } from 'lucide'
import type { ReactElement } from 'react'
import { useAccount } from '../hooks/use-account.ts'
import { useConfig, useNavigation } from '../hooks/use-controls.ts'
import { useRemoteFlags } from '../hooks/use-remote-flags.ts'
import { useTranslate } from '../provider/use-translate.ts'

export function useOffersSwap(): boolean {
  const { features } = useConfig().options
  const { namespace } = useAccount()
  return useRemoteFlags()?.swaps === true && features?.swaps !== false && namespace === 'eip155'
}

export function SwapAction(): ReactElement | null {
  const navigation = useNavigation()
  const t = useTranslate(walletFeatureMessages)
  if (!useOffersSwap()) return null
  return (
    <ActionButton label={t('account.swap')} onClick={() => navigation.push({ view: 'Swap' })}>
      <Icon of={ArrowLeftRight} />
    </ActionButton>
  )
}
