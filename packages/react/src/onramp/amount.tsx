import { modalMessages } from '@latchkey/core/messages/modal'
import { onrampMessages } from '@latchkey/core/messages/onramp'
import { onrampLimits } from '@latchkey/core/onramp'
import {
  Button,
  Fact,
  Field,
  LinkButton,
  Logo,
  Notice,
  Select,
  Skeleton,
  Status,
} from '@latchkey/ui'
import { type FormEvent, type ReactElement, useEffect } from 'react'
import { useNavigation } from '../hooks/use-controls.ts'
import { useNetwork } from '../hooks/use-network.ts'
import { useFinish } from '../modal/use-finish.ts'
import { View } from '../modal/view.tsx'
import { useLatchkeyState } from '../provider/context.ts'
import { useExplain } from '../provider/use-explain.ts'
import { useTranslate } from '../provider/use-translate.ts'
import { useOnramp } from './use-onramp.ts'

const messages = { ...modalMessages, ...onrampMessages }
const typingPause = 400

function Form({ provider }: { provider: string }): ReactElement {
  const t = useTranslate(messages)
  const explain = useExplain(onrampMessages)
  const locale = useLatchkeyState((state) => state.locale)
  const { network } = useNetwork()
  const flow = useOnramp()
  const {
    options,
    amount,
    purchaseCurrency,
    paymentCurrency,
    paymentMethod,
    quote,
    error,
    step,
    set,
    getQuote,
  } = flow
  const wanted =
    options &&
    amount.trim() &&
    step === 'form' &&
    !quote &&
    !error &&
    [amount, purchaseCurrency, paymentCurrency, paymentMethod].join()
  useEffect(() => {
    const timer = wanted ? setTimeout(getQuote, typingPause) : undefined
    return () => clearTimeout(timer)
  }, [wanted, getQuote])

  const money = (value: number | string = 0): string =>
    new Intl.NumberFormat(locale, { style: 'currency', currency: paymentCurrency || 'USD' }).format(
      Number(value),
    )
  const limits = onrampLimits(flow)
  const values = {
    provider,
    min: money(limits?.min),
    max: money(limits?.max),
    reason: error?.message,
  }
  const aboutAmount = error?.code === 'ONRAMP_LIMIT' || error?.code === 'INVALID_AMOUNT'
  const methods =
    options?.paymentCurrencies.find(({ id }) => id === paymentCurrency)?.payment_method_limits ?? []
  const nameOf = (id: string): string =>
    id === 'card' || id === 'ach_bank_account'
      ? t(`buy.method.${id}`)
      : id.replaceAll('_', ' ').replace(/\b\w/g, (letter) => letter.toUpperCase())
  const unproven = flow.selectedProvider?.needsProof && !flow.proven
  const busy = !options || step === 'proving' || step === 'opening'

  function submit(event: FormEvent): void {
    event.preventDefault()
    if (!busy) (unproven ? flow.prove : flow.open)()
  }

  return (
    <form className="lk-form" noValidate onSubmit={submit}>
      <Field
        label={t('buy.amount')}
        data-autofocus
        inputMode="decimal"
        autoComplete="off"
        placeholder="0"
        value={amount}
        onChange={(event) => set({ amount: event.target.value })}
        end={paymentCurrency}
        hint={limits ? t('buy.limits', values) : '\u00a0'}
        error={aboutAmount && explain(error, values)}
      />
      {options && (
        <dl className="lk-facts">
          <Select
            label={t('buy.asset')}
            value={purchaseCurrency}
            options={options.purchaseCurrencies.map(({ symbol }) => [symbol, symbol])}
            onChange={(value) => set({ purchaseCurrency: value })}
          />
          {options.paymentCurrencies.length > 1 && (
            <Select
              label={t('buy.currency')}
              value={paymentCurrency}
              options={options.paymentCurrencies.map(({ id }) => [id, id])}
              onChange={(value) => set({ paymentCurrency: value })}
            />
          )}
          <Select
            label={t('buy.method')}
            value={paymentMethod}
            options={methods.map(({ id }) => [id, nameOf(id)])}
            onChange={(value) => set({ paymentMethod: value })}
          />
          <Fact label={t('buy.destination')}>{network.name}</Fact>
          <Fact label={t('buy.receive')}>
            {quote && (
              <bdi>{`${new Intl.NumberFormat(locale, { maximumSignificantDigits: 8 }).format(Number(quote.purchaseAmount.amount))} ${quote.purchaseAmount.currency}`}</bdi>
            )}
            {flow.quotesLoading && <Skeleton label={t('modal.loading')} />}
            {!quote &&
              !flow.quotesLoading &&
              (flow.selectedProvider?.quotes ? '–' : t('buy.quotedThere', values))}
          </Fact>
          {quote && (
            <Fact label={t('buy.feesIncluded')}>
              {money(Number(quote.coinbaseFee.amount) + Number(quote.networkFee.amount))}
            </Fact>
          )}
        </dl>
      )}
      {error && !aboutAmount && <Notice tone="error">{explain(error, values)}</Notice>}
      {unproven && <p className="lk-text">{t('buy.proveDetail', values)}</p>}
      {step === 'blocked' ? (
        <>
          <Notice tone="warning">{t('buy.blocked')}</Notice>
          <LinkButton variant="primary" href={flow.url}>
            {t('buy.continue', values)}
          </LinkButton>
        </>
      ) : (
        <Button type="submit" variant="primary" busy={busy}>
          {t(step === 'proving' ? 'buy.proving' : unproven ? 'buy.prove' : 'buy.continue', values)}
        </Button>
      )}
      {options && busy && (
        <Button variant="quiet" onClick={flow.cancel}>
          {t('modal.cancel')}
        </Button>
      )}
    </form>
  )
}

export function BuyAmount(): ReactElement | null {
  const navigation = useNavigation()
  const t = useTranslate(messages)
  const { network } = useNetwork()
  const { selectedProvider, step, purchaseCurrency: symbol, cancel } = useOnramp()
  const finish = useFinish()
  // Another account or network may have other providers.
  useEffect(() => void (selectedProvider || navigation.back()), [selectedProvider, navigation])
  if (!selectedProvider) return null
  const provider = selectedProvider.label
  if (step !== 'opened')
    return (
      <View title={provider}>
        <Form provider={provider} />
      </View>
    )
  return (
    <View key="opened" title={t('buy.title')}>
      <Status
        figure={<Logo kind="wallet" name={provider} size="large" />}
        heading={t('buy.opened', { provider })}
      >
        {t('buy.opened.detail', { symbol, network: network.name })}
      </Status>
      <Button variant="primary" onClick={finish}>
        {t('buy.done')}
      </Button>
      <Button variant="quiet" onClick={cancel}>
        {t('buy.again')}
      </Button>
    </View>
  )
}
