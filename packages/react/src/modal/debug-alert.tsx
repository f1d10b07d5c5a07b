import { modalMessages } from '@latchkey/core/messages/modal'
import { Icon, IconButton, Notice } from '@latchkey/ui'
import { X } from 'lucide'
import type { ReactElement } from 'react'
import { useDebugAlert } from '../hooks/use-feedback.ts'
import { useTranslate } from '../provider/use-translate.ts'

export function DebugAlert(): ReactElement | null {
  const { alert, dismiss } = useDebugAlert()
  const t = useTranslate(modalMessages)
  if (!alert) return null
  return (
    <Notice
      tone="error"
      action={
        <IconButton label={t('modal.dismiss')} onClick={dismiss}>
          <Icon of={X} />
        </IconButton>
      }
    >
      <strong>{alert.shortMessage}</strong>
      <p>{alert.longMessage}</p>
    </Notice>
  )
}
