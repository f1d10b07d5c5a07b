import { outboxMessages } from '@latchkey/core/messages/outbox'
import { Checkbox, Notice } from '@latchkey/ui'
import type { ReactElement } from 'react'
import { useTranslate } from '../provider/use-translate.ts'
import type { Earlier } from './use-earlier.ts'
import { useRequestText } from './use-request-text.ts'

interface EarlierWarningProps {
  earlier: Earlier
  /** In place of the general words, where the view knows what has just happened. */
  advice?: string | undefined
}

/** The one warning before another spend. It names each earlier request, and has to be accepted. */
export function EarlierWarning({ earlier, advice }: EarlierWarningProps): ReactElement | null {
  const t = useTranslate(outboxMessages)
  const name = useRequestText()
  const { requests, accepted, setAccepted } = earlier
  if (!requests.length) return null
  const isSent = requests.some(({ status }) => status === 'sent' || status === 'settled')
  return (
    <>
      <Notice tone="error">
        <p>{isSent ? t('outbox.repeat') : (advice ?? t('outbox.earlier'))}</p>
        {requests.map((request) => {
          const { what, state } = name(request)
          return (
            <p key={request.id} className="lk-named-request">
              <bdi>{what}</bdi> <span>{state}</span>
            </p>
          )
        })}
      </Notice>
      <Checkbox checked={accepted} onChange={setAccepted}>
        {t('outbox.accept')}
      </Checkbox>
    </>
  )
}
