import { formatAmount, parseAmount } from '@latchkey/core'
import { exactAmount, writeAmount } from '@latchkey/core/internal'
import { modalMessages } from '@latchkey/core/messages/modal'
import { refusalMessages } from '@latchkey/core/messages/refusals'
import { swapMessages } from '@latchkey/core/messages/swap'
import { getSwapReserve } from '@latchkey/core/swap'
import { readPrice, swapDraft } from '@latchkey/core/swap/internal'
import type { HeldToken } from '@latchkey/core/tokens'
import { Button, Field, Icon, IconButton, Notice, PlainButton, Select, Spinner } from '@latchkey/ui'
import { ArrowDownUp, ChevronDown } from 'lucide'
import type { FormEvent, ReactElement } from 'react'
import { useNavigation } from '../hooks/use-controls.ts'
import { useLookup } from '../hooks/use-lookup.ts'
import { useLatchkey, useLatchkeyState } from '../provider/context.ts'
import { useExplain } from '../provider/use-explain.ts'
import { useStore } from '../provider/use-store.ts'
import { useTranslate } from '../provider/use-translate.ts'
import { TokenLogo } from '../tokens/token-logo.tsx'
import { useWorth } from '../tokens/use-worth.ts'
import { formatPercent, QuoteFacts } from './quote-facts.tsx'
import { keyOf } from './use-choices.ts'
import { useSwapQuote } from './use-swap.ts'

const messages = { ...modalMessages, ...refusalMessages, ...swapMessages }
const slippages = [0.1, 0.5, 1, 2, 3, 5, 10]

function TokenButton({
  side,
  token,
}: {
  side: 'from' | 'to'
  token: HeldToken | undefined
}): ReactElement {
  const navigation = useNavigation()
  const t = useTranslate(messages)
  const text = token?.symbol ?? t('swap.choose')
  return (
    <PlainButton
      className="lk-token-button"
      aria-label={`${t(`swap.choose.${side}`)}: ${text}`}
      onClick={() => navigation.push({ view: 'SwapToken', params: { side } })}
    >
      {token && <TokenLogo token={token} size="small" />}
      <bdi>{text}</bdi>
      <Icon of={ChevronDown} />
    </PlainButton>
  )
}

export function SwapForm({
  choices,
  balancesKnown,
}: {
  choices: HeldToken[]
  balancesKnown: boolean
}): ReactElement {
  const client = useLatchkey()
  const navigation = useNavigation()
  const t = useTranslate(messages)
  const explain = useExplain(swapMessages)
  const locale = useLatchkeyState((state) => state.locale)
  const draft = swapDraft(client)
  const fields = useStore(draft)
  const [from, to] = [fields.from, fields.to].map((key) =>
    choices.find((token) => keyOf(token) === key),
  )
  const reserve = useLookup(from && !from.address ? '' : undefined, (signal) =>
    getSwapReserve(client, { signal }),
  )

  function readAmount(): { amount?: bigint; fault?: string } {
    if (!from || !fields.amount.trim()) return {}
    try {
      const amount = parseAmount(fields.amount, { decimals: from.decimals, locale })
      const balance = exactAmount(from.value, from, locale)
      return balancesKnown && amount > from.value
        ? { amount, fault: t('refusal.overBalance', { balance }) }
        : { amount }
    } catch (error) {
      return { fault: explain(error) }
    }
  }
  const { amount, fault } = readAmount()
  const { slippage } = fields
  const { quote, error, isLoading, refetch } = useSwapQuote(
    from && to && amount ? { from, to, amount, slippage } : undefined,
  )
  const kept = from?.address ? 0n : reserve.data
  const most = from && kept !== undefined && from.value > kept ? from.value - kept : undefined

  async function submit(event: FormEvent): Promise<void> {
    event.preventDefault()
    if (quote && !fault && (await draft.review(quote)) && navigation.current().view === 'Swap')
      navigation.push({ view: 'SwapReview' })
  }

  // A token that the visitor does not hold has no price among the balances.
  const price = useLookup(to && to.price === undefined ? keyOf(to) : undefined, (signal) =>
    readPrice(client, { token: to as HeldToken, signal }),
  )
  const paid = useWorth(from, amount)
  const bought = useWorth(to && { ...to, price: to.price ?? price.data }, quote?.toAmount)
  function hintOf(token: HeldToken | undefined, worth: string | undefined): string {
    const held = token && balancesKnown && formatAmount(token.value, { ...token, locale })
    const parts = [worth, held && t('swap.balance', { amount: held })]
    return parts.filter(Boolean).join(' · ') || '\u00a0'
  }
  const problem = fields.error ?? error
  return (
    <form className="lk-form lk-swap" noValidate onSubmit={submit}>
      <Field
        label={t('swap.sell')}
        data-autofocus
        inputMode="decimal"
        autoComplete="off"
        placeholder="0"
        value={fields.amount}
        onChange={(event) => draft.edit({ amount: event.target.value })}
        error={fault}
        hint={hintOf(from, paid)}
        end={
          <>
            {from && most !== undefined && (
              <PlainButton
                onClick={() =>
                  draft.edit({ amount: writeAmount(most, { decimals: from.decimals, locale }) })
                }
              >
                {t('swap.max')}
              </PlainButton>
            )}
            <TokenButton side="from" token={from} />
          </>
        }
      />
      <IconButton
        label={t('swap.flip')}
        onClick={() => draft.edit({ from: fields.to, to: fields.from, amount: '' })}
      >
        <Icon of={ArrowDownUp} />
      </IconButton>
      <Field
        label={t('swap.buy')}
        readOnly
        placeholder="0"
        value={
          quote
            ? formatAmount(quote.toAmount, {
                decimals: quote.to.decimals,
                locale,
                maxFractionDigits: 6,
              })
            : ''
        }
        hint={hintOf(to, bought)}
        end={
          <>
            {isLoading && <Spinner />}
            <TokenButton side="to" token={to} />
          </>
        }
      />
      <dl className="lk-facts">
        <Select
          label={t('swap.slippage')}
          value={`${slippage}`}
          options={slippages.map((value) => [`${value}`, formatPercent(value / 100, locale)])}
          onChange={(value) => draft.edit({ slippage: Number(value) })}
        />
        {quote && <QuoteFacts quote={quote} />}
      </dl>
      {problem && <Notice tone="error">{explain(problem)}</Notice>}
      {error && error.code !== 'SWAP_NO_ROUTE' ? (
        <Button onClick={refetch}>{t('modal.retry')}</Button>
      ) : (
        <Button
          type="submit"
          variant="primary"
          disabled={!quote || !!fault}
          busy={fields.step === 'checking'}
        >
          {t('swap.review')}
        </Button>
      )}
    </form>
  )
}
