import { modalMessages } from '@latchkey/core/messages/modal'
import { outboxMessages } from '@latchkey/core/messages/outbox'
import { repeatQuestion } from '@latchkey/core/transactions/internal'
import { Button, Notice } from '@latchkey/ui'
import type { ReactElement } from 'react'
import { View } from '../modal/view.tsx'
import { useLatchkey } from '../provider/context.ts'
import { useStore } from '../provider/use-store.ts'
import { useTranslate } from '../provider/use-translate.ts'
import { EarlierWarning } from './earlier-warning.tsx'
import { useEarlier } from './use-earlier.ts'

/** Holds back the app's own request while it may repeat an earlier one. */
export function EarlierRequest(): ReactElement {
  const t = useTranslate({ ...modalMessages, ...outboxMessages })
  const question = repeatQuestion(useLatchkey())
  const earlier = useEarlier(useStore(question).next)
  return (
    <View title={t('outbox.title')}>
      <EarlierWarning earlier={earlier} />
      {!earlier.requests.length && <Notice>{t('outbox.resolved')}</Notice>}
      <Button
        variant="primary"
        disabled={!earlier.accepted}
        onClick={() => question.answer(earlier.despite)}
      >
        {t('outbox.continue')}
      </Button>
      <Button variant="quiet" onClick={() => question.answer(undefined)}>
        {t('modal.cancel')}
      </Button>
    </View>
  )
}
