import type { Views } from '@latchkey/core/internal'
import { modalMessages } from '@latchkey/core/messages/modal'
import { swapMessages } from '@latchkey/core/messages/swap'
import { swapDraft } from '@latchkey/core/swap/internal'
import { Button, Glyph, Icon, Status } from '@latchkey/ui'
import { ArrowLeftRight } from 'lucide'
import { type ReactElement, useEffect } from 'react'
import { Disconnected } from '../account/disconnected.tsx'
import { useAccount } from '../hooks/use-account.ts'
import { useConfig, useNavigation } from '../hooks/use-controls.ts'
import { useNetwork } from '../hooks/use-network.ts'
import { View } from '../modal/view.tsx'
import { useLatchkey } from '../provider/context.ts'
import { useExplain } from '../provider/use-explain.ts'
import { useStore } from '../provider/use-store.ts'
import { useTranslate } from '../provider/use-translate.ts'
import { SwapForm } from './form.tsx'
import { SwapReview } from './review.tsx'
import { keyOf, useChoices } from './use-choices.ts'

export function Swap({ to: wanted }: NonNullable<Views['Swap']>): ReactElement {
  const navigation = useNavigation()
  const { features } = useConfig().options
  const t = useTranslate({ ...modalMessages, ...swapMessages })
  const explain = useExplain(swapMessages)
  const { address, namespace } = useAccount()
  const { networks } = useNetwork()
  const draft = swapDraft(useLatchkey())
  const { from, to, step } = useStore(draft)
  const { choices, balancesKnown, error, refetch } = useChoices()
  const target = wanted?.toLowerCase()
  const spendable = choices.find((token) => token.value && keyOf(token) !== target)
  const first = target === 'native' ? spendable && keyOf(spendable) : 'native'
  useEffect(() => {
    if (!from && (!to || to === target)) draft.edit({ from: first, to: target })
  }, [draft, from, to, first, target])

  if (!address) return <Disconnected title={t('swap.title')} />
  if (step === 'sending' || step === 'done') return <SwapReview />
  const unsupported = namespace !== 'eip155' || error?.code === 'SWAP_UNSUPPORTED'
  const canSwitch = networks.length > 1 && features?.networkSwitch !== false
  if (!error && !unsupported)
    return (
      <View title={t('swap.title')}>
        <SwapForm choices={choices} balancesKnown={balancesKnown} />
      </View>
    )
  return (
    <View title={t('swap.title')}>
      <Status
        figure={
          <Glyph size="large">
            <Icon of={ArrowLeftRight} />
          </Glyph>
        }
        heading={unsupported ? t('swap.error.SWAP_UNSUPPORTED') : explain(error)}
      />
      {!unsupported && <Button onClick={refetch}>{t('modal.retry')}</Button>}
      {unsupported && canSwitch && (
        <Button onClick={() => navigation.push({ view: 'Networks' })}>{t('swap.switch')}</Button>
      )}
    </View>
  )
}
