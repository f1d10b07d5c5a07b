import type { Token } from '@latchkey/core'
import type { Call } from '@latchkey/core/calls'
import { exactAmount, explorerUrl } from '@latchkey/core/internal'
import { accountMessages } from '@latchkey/core/messages/account'
import { modalMessages } from '@latchkey/core/messages/modal'
import { outboxMessages } from '@latchkey/core/messages/outbox'
import { swapMessages } from '@latchkey/core/messages/swap'
import { isSwapSent, type SwapQuote } from '@latchkey/core/swap'
import { describeSwap, swapDraft } from '@latchkey/core/swap/internal'
import {
  Button,
  Checkbox,
  Fact,
  FullAddress,
  Glyph,
  Icon,
  LinkButton,
  Notice,
  Status,
} from '@latchkey/ui'
import { Check } from 'lucide'
import { type ReactElement, useMemo, useState } from 'react'
import { useNavigation } from '../hooks/use-controls.ts'
import { useNetwork } from '../hooks/use-network.ts'
import { useFinish } from '../modal/use-finish.ts'
import { View } from '../modal/view.tsx'
import { TransactionPreview } from '../preview/transaction-preview.tsx'
import { usePreview } from '../preview/use-preview.ts'
import { useLatchkey, useLatchkeyState } from '../provider/context.ts'
import { useExplain } from '../provider/use-explain.ts'
import { useStore } from '../provider/use-store.ts'
import { useTranslate } from '../provider/use-translate.ts'
import { useWorth } from '../tokens/use-worth.ts'
import { EarlierWarning } from '../transactions/earlier-warning.tsx'
import { useEarlier } from '../transactions/use-earlier.ts'
import { useTransaction } from '../transactions/use-transactions.ts'
import { formatPercent, QuoteFacts } from './quote-facts.tsx'

const messages = { ...accountMessages, ...modalMessages, ...outboxMessages, ...swapMessages }
/** From here on the visitor has to accept the price impact. */
const highImpact = 0.05

function Confirm({ quote, calls }: { quote: SwapQuote; calls: readonly Call[] }): ReactElement {
  const t = useTranslate(messages)
  const explain = useExplain(swapMessages)
  const locale = useLatchkeyState((state) => state.locale)
  const draft = swapDraft(useLatchkey())
  const { step, progress, error } = useStore(draft)
  const preview = usePreview(useMemo(() => ({ calls }), [calls]))
  const [accepted, setAccepted] = useState<SwapQuote>()
  const { from, to, priceImpact = 0 } = quote
  const amount = exactAmount(quote.amount, from, locale)
  const sending = step === 'sending'
  const sent = sending && isSwapSent(progress)
  const steps = sending && progress?.mode === 'sequential' && progress.total > 1 && progress
  // After "Stop waiting" the button sends nothing: it goes back to the wait.
  const resumes = step === 'cancelled' && isSwapSent(progress)
  const earlier = useEarlier({ from: quote.account, ...describeSwap(quote) }, sending || resumes)
  const advice = step === 'cancelled' ? t('swap.cancelled') : undefined
  const waiting = useTransaction(progress?.hashes.at(-1))?.waiting
  const worth = useWorth(from, quote.amount)
  const isUnlisted = (to as Token & { verified?: boolean }).verified === false

  return (
    <>
      <dl className="lk-facts lk-swap-facts">
        <Fact label={t('swap.sell')}>
          <bdi>{worth ? `${amount} · ${worth}` : amount}</bdi>
        </Fact>
        {preview && preview.status !== 'succeeds' && (
          <Fact label={t('swap.buy')}>
            <bdi>{exactAmount(quote.toAmount, to, locale)}</bdi>
          </Fact>
        )}
        <QuoteFacts quote={quote} exact />
      </dl>
      <TransactionPreview preview={preview} />
      {calls.length > 1 && !steps && (
        <p className="lk-text">
          {t(calls.length > 2 ? 'swap.reset' : 'swap.approval', { amount })}
        </p>
      )}
      {isUnlisted && (
        <Notice tone="warning">
          {t('swap.unverified', { symbol: to.symbol })} <FullAddress address={to.address ?? ''} />
        </Notice>
      )}
      {priceImpact >= highImpact && !sending && (
        <>
          <Notice tone="warning">
            {t('swap.highImpact', { impact: formatPercent(priceImpact, locale) })}
          </Notice>
          <Checkbox
            checked={accepted === quote}
            onChange={(checked) => setAccepted(checked ? quote : undefined)}
          >
            {t('swap.acceptImpact')}
          </Checkbox>
        </>
      )}
      {error && <Notice tone="error">{explain(error)}</Notice>}
      {advice && !earlier.requests.length && <Notice tone="warning">{advice}</Notice>}
      <EarlierWarning earlier={earlier} advice={advice} />
      {steps && (
        <p className="lk-text" role="status">
          {t('swap.step', {
            step: steps.done + 1,
            total: steps.total,
            what: t(steps.done + 1 < steps.total ? 'swap.step.approve' : 'swap.step.swap'),
          })}
        </p>
      )}
      <Button
        variant="primary"
        busy={sending}
        disabled={
          !sending && (!earlier.accepted || (priceImpact >= highImpact && accepted !== quote))
        }
        onClick={() => draft.confirm(earlier.despite)}
      >
        {t(
          sending && progress
            ? waiting
              ? 'outbox.waiting'
              : `swap.${progress.step}`
            : 'swap.confirm',
        )}
      </Button>
      {sent && <p className="lk-text">{t('swap.sent')}</p>}
      {sending && (
        <Button variant="quiet" onClick={draft.cancel}>
          {t(progress?.step === 'pending' ? 'swap.stopWaiting' : 'modal.cancel')}
        </Button>
      )}
    </>
  )
}

function Result({ quote }: { quote: SwapQuote }): ReactElement {
  const { hash, received } = useStore(swapDraft(useLatchkey()))
  const t = useTranslate(messages)
  const locale = useLatchkeyState((state) => state.locale)
  const { network } = useNetwork()
  const explorer = hash && explorerUrl(network, 'tx', hash)
  return (
    <>
      <Status
        state="success"
        figure={
          <Glyph size="large">
            <Icon of={Check} />
          </Glyph>
        }
        heading={t('swap.complete')}
      >
        {t(received ? 'swap.receivedExactly' : 'swap.received', {
          received: (received && exactAmount(received, quote.to, locale)) || '',
          paid: exactAmount(quote.amount, quote.from, locale),
          minimum: exactAmount(quote.minimum, quote.to, locale),
        })}
      </Status>
      {explorer && (
        <LinkButton href={explorer}>
          {t('account.explorer', { explorer: network.blockExplorers?.default.name })}
        </LinkButton>
      )}
      <Button variant="primary" data-autofocus onClick={useFinish()}>
        {t('swap.done')}
      </Button>
    </>
  )
}

export function SwapReview(): ReactElement {
  const navigation = useNavigation()
  const t = useTranslate(messages)
  const { review, step } = useStore(swapDraft(useLatchkey()))
  if (review && step === 'done')
    return (
      <View key="result" title={t('swap.title')}>
        <Result quote={review.quote} />
      </View>
    )
  return (
    <View title={t('swap.reviewTitle')}>
      {review ? (
        <Confirm {...review} />
      ) : (
        <>
          <Notice tone="error">{t('swap.error.WRONG_NETWORK')}</Notice>
          <Button variant="primary" onClick={navigation.back}>
            {t('swap.edit')}
          </Button>
        </>
      )}
    </View>
  )
}
