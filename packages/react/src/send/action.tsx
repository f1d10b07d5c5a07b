import { accountMessages } from '@latchkey/core/messages/account'
import { ActionButton, Icon } from '@latchkey/ui'
import { ArrowUpFromLine } from 'lucide'
import type { ReactElement } from 'react'
import { useConfig, useNavigation } from '../hooks/use-controls.ts'
import { useNetwork } from '../hooks/use-network.ts'
import { useTranslate } from '../provider/use-translate.ts'

export function SendAction(): ReactElement | null {
  const navigation = useNavigation()
  const { adapters } = useConfig().options
  const t = useTranslate(accountMessages)
  const { network, isSupported } = useNetwork()
  const adapter = adapters?.find(({ namespace }) => namespace === network.chainNamespace)
  if (!isSupported || !adapter?.loadLedger) return null
  return (
    <ActionButton label={t('account.send')} onClick={() => navigation.push({ view: 'Send' })}>
      <Icon of={ArrowUpFromLine} />
    </ActionButton>
  )
}
