import { formatAmount } from '@latchkey/core'
import { modalMessages } from '@latchkey/core/messages/modal'
import { refusalMessages } from '@latchkey/core/messages/refusals'
import { sendMessages } from '@latchkey/core/messages/send'
import type { SendReview as Review } from '@latchkey/core/send'
import { describeTransfer, sendConfirmation } from '@latchkey/core/send/internal'
import { Button, Checkbox, FullAddress, Notice } from '@latchkey/ui'
import { type MouseEvent, type ReactElement, useState } from 'react'
import { useAccount } from '../hooks/use-account.ts'
import { useNavigation } from '../hooks/use-controls.ts'
import { View } from '../modal/view.tsx'
import { useLatchkey, useLatchkeyState } from '../provider/context.ts'
import { useExplain } from '../provider/use-explain.ts'
import { useStore } from '../provider/use-store.ts'
import { useTranslate } from '../provider/use-translate.ts'
import { useWorth } from '../tokens/use-worth.ts'
import { EarlierWarning } from '../transactions/earlier-warning.tsx'
import { useEarlier } from '../transactions/use-earlier.ts'
import { ReviewFacts } from './review-facts.tsx'

const messages = { ...modalMessages, ...refusalMessages, ...sendMessages }

/** The second half of a double click lands on whichever button has moved under the pointer. */
const once =
  (action: () => void) =>
  ({ detail }: MouseEvent): void => {
    if (detail < 2) action()
  }

function Confirm({ review }: { review: Review }): ReactElement {
  const explain = useExplain(sendMessages)
  const t = useTranslate(messages)
  const locale = useLatchkeyState((state) => state.locale)
  const confirmation = sendConfirmation(useLatchkey())
  const { step, error } = useStore(confirmation)
  const [accepted, setAccepted] = useState(!review.warnings.length || step !== 'unasked')
  const { decimals, symbol } = review.token
  const waiting = step === 'sending'
  const earlier = useEarlier({ from: review.from, ...describeTransfer(review) }, waiting)
  const advice = step === 'unknown' || step === 'cancelled' ? t(`send.${step}`) : undefined
  const worth = useWorth(review.token, review.amount)
  return (
    <>
      <dl className="lk-balance">
        <dt>{t('send.youSend')}</dt>
        <dd className="lk-balance-figure" data-exact>
          <bdi>
            {formatAmount(review.amount, { decimals, locale, maxFractionDigits: decimals })}{' '}
            <small>{symbol}</small>
          </bdi>
        </dd>
        {worth && <dd className="lk-row-detail">{worth}</dd>}
      </dl>
      {review.warnings.map((warning) => (
        <Notice key={warning} tone="error">
          <p>{t(`send.warning.${warning}`)}</p>
          {warning === 'lookalike' && <FullAddress address={review.lookalike ?? ''} />}
        </Notice>
      ))}
      <ReviewFacts review={review} />
      {review.warnings.length > 0 && (
        <Checkbox checked={accepted} onChange={setAccepted}>
          {t('send.accept')}
        </Checkbox>
      )}
      {error && <Notice tone="error">{explain(error)}</Notice>}
      {advice && !earlier.requests.length && <Notice tone="warning">{advice}</Notice>}
      <EarlierWarning earlier={earlier} advice={advice} />
      <Button
        variant="primary"
        busy={waiting}
        disabled={!accepted || !earlier.accepted}
        onClick={once(() => confirmation.confirm(earlier.despite))}
      >
        {t(waiting ? 'send.waiting' : 'send.confirm')}
      </Button>
      {waiting && (
        <Button variant="quiet" onClick={once(confirmation.cancel)}>
          {t('modal.cancel')}
        </Button>
      )}
    </>
  )
}

export function SendReview(): ReactElement {
  const navigation = useNavigation()
  const t = useTranslate(messages)
  const confirmation = sendConfirmation(useLatchkey())
  const { step } = useStore(confirmation)
  const review = confirmation.review()
  const { caipAddress } = useAccount()
  return (
    <View title={t('send.reviewTitle')}>
      {review && review.from === caipAddress ? (
        <Confirm review={review} />
      ) : (
        <>
          <Notice tone="error">
            {t(step === 'unknown' ? 'send.unknown' : 'refusal.accountChanged')}
          </Notice>
          <Button variant="primary" onClick={navigation.back}>
            {t('send.edit')}
          </Button>
        </>
      )}
    </View>
  )
}
