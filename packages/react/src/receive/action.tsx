import { receiveMessages } from '@latchkey/core/messages/receive'
import { ActionButton, Icon } from '@latchkey/ui'
import { ArrowDownToLine } from 'lucide'
import type { ReactElement } from 'react'
import { useNavigation } from '../hooks/use-controls.ts'
import { useTranslate } from '../provider/use-translate.ts'

export function ReceiveAction(): ReactElement {
  const navigation = useNavigation()
  const t = useTranslate(receiveMessages)
  return (
    <ActionButton label={t('receive.title')} onClick={() => navigation.push({ view: 'Receive' })}>
      <Icon of={ArrowDownToLine} />
    </ActionButton>
  )
}
