import { parseAmount } from '@latchkey/core'
import { exactAmount, writeAmount } from '@latchkey/core/internal'
import { refusalMessages } from '@latchkey/core/messages/refusals'
import { sendMessages } from '@latchkey/core/messages/send'
import { fiatValue, type HeldToken } from '@latchkey/core/tokens'
import { Field, PlainButton, Spinner } from '@latchkey/ui'
import { type ReactElement, useEffect } from 'react'
import { useAccount } from '../hooks/use-account.ts'
import { useLatchkeyState } from '../provider/context.ts'
import { useExplain } from '../provider/use-explain.ts'
import { useTranslate } from '../provider/use-translate.ts'
import { formatDollars } from '../tokens/token-row.tsx'
import { useReviewSend } from './use-send.ts'

interface AmountFieldProps {
  token: HeldToken
  text: string
  isMax: boolean
  /** Whether the form was submitted, after which an empty or zero amount is an error too. */
  strict: boolean
  onChange(change: { amount: string; max: boolean }): void
}

export function AmountField({
  token,
  text,
  isMax,
  strict,
  onChange,
}: AmountFieldProps): ReactElement {
  const explain = useExplain(sendMessages)
  const t = useTranslate({ ...sendMessages, ...refusalMessages })
  const locale = useLatchkeyState((state) => state.locale)
  const { address = '' } = useAccount()
  const { reviewSend, status, error: maxError, cancel } = useReviewSend()
  useEffect(() => cancel, [cancel])
  const { decimals } = token

  function check(): { value?: bigint; error?: string } {
    if (!text.trim() && !strict) return {}
    try {
      const value = parseAmount(text, { decimals, locale })
      const balance = exactAmount(token.value, token, locale)
      if (value > token.value) return { error: t('refusal.overBalance', { balance }) }
      return !value && strict ? { error: t('refusal.amountZero') } : { value }
    } catch (error) {
      return { error: explain(error) }
    }
  }

  function fillMax(): void {
    const fill = (value: bigint): void =>
      onChange({ amount: writeAmount(value, { decimals, locale }), max: !token.address })
    if (token.address) fill(token.value)
    // The fee of a transfer to oneself stands in until the review.
    else
      reviewSend({ token, amount: 'max', to: address }).then(
        ({ amount }) => fill(amount),
        () => {},
      )
  }

  const { value, error } = check()
  const worth = value ? formatDollars(fiatValue({ ...token, value }), locale) : undefined
  return (
    <Field
      label={t('send.amount')}
      name="amount"
      data-autofocus
      inputMode="decimal"
      autoComplete="off"
      placeholder="0"
      dir="ltr"
      value={text}
      onChange={(event) => {
        cancel()
        onChange({ amount: event.target.value, max: false })
      }}
      error={maxError ? explain(maxError) : error}
      hint={isMax ? t('send.maxLeavesFee') : worth}
      end={
        <>
          {status === 'pending' && <Spinner />}
          <PlainButton onClick={fillMax}>{t('send.max')}</PlainButton>
        </>
      }
    />
  )
}
