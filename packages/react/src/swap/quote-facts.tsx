import { formatAmount, type Token } from '@latchkey/core'
import { swapMessages } from '@latchkey/core/messages/swap'
import type { SwapQuote } from '@latchkey/core/swap'
import { Fact } from '@latchkey/ui'
import type { ReactElement } from 'react'
import { useNetwork } from '../hooks/use-network.ts'
import { useLatchkeyState } from '../provider/context.ts'
import { useTranslate } from '../provider/use-translate.ts'
import { useSmartAccount } from '../smart-account/use-smart-account.ts'

export const formatPercent = (fraction: number, locale: string): string =>
  new Intl.NumberFormat(locale, { style: 'percent', maximumFractionDigits: 2 }).format(fraction)

/** Lines of a `dl.lk-facts`. With `exact`, the minimum shows every digit. */
export function QuoteFacts({ quote, exact }: { quote: SwapQuote; exact?: boolean }): ReactElement {
  const t = useTranslate(swapMessages)
  const locale = useLatchkeyState((state) => state.locale)
  const { nativeCurrency } = useNetwork().network
  const sponsored = useSmartAccount().data?.sponsored
  const write = (
    value: bigint,
    { decimals, symbol }: Token,
    maxFractionDigits = 6,
  ): ReactElement => (
    <bdi>{`${formatAmount(value, { decimals, locale, maxFractionDigits })} ${symbol}`}</bdi>
  )
  const { priceImpact, to } = quote
  return (
    <>
      <Fact label={t('swap.minimum')}>{write(quote.minimum, to, exact ? to.decimals : 6)}</Fact>
      <Fact label={t('swap.impact')}>
        {priceImpact === undefined ? t('swap.impactUnknown') : formatPercent(priceImpact, locale)}
      </Fact>
      <Fact label={t('swap.fee', { source: quote.label })}>{write(quote.fee, quote.from)}</Fact>
      <Fact label={t('swap.networkFee')}>
        {sponsored ? t('swap.sponsored') : write(quote.networkFee, nativeCurrency)}
      </Fact>
    </>
  )
}
