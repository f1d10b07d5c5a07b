import { formatAmount, type Network } from '@latchkey/core'
import { exactAmount } from '@latchkey/core/internal'
import { modalMessages } from '@latchkey/core/messages/modal'
import { outboxMessages } from '@latchkey/core/messages/outbox'
import { payMessages } from '@latchkey/core/messages/pay'
import { sendMessages } from '@latchkey/core/messages/send'
import type { Bill } from '@latchkey/core/pay'
import { describeTransfer } from '@latchkey/core/send/internal'
import { Button, Fact, FullAddress, Glyph, Icon, Notice, Status } from '@latchkey/ui'
import { ArrowUpRight, Check, Clock, X } from 'lucide'
import { type ReactElement, useEffect } from 'react'
import { useSwitchNetwork } from '../hooks/actions.ts'
import { useAccount } from '../hooks/use-account.ts'
import { useConfig, useModalControls } from '../hooks/use-controls.ts'
import { useNetwork } from '../hooks/use-network.ts'
import { View } from '../modal/view.tsx'
import { useLatchkeyState } from '../provider/context.ts'
import { useExplain } from '../provider/use-explain.ts'
import { useTranslate } from '../provider/use-translate.ts'
import { EarlierWarning } from '../transactions/earlier-warning.tsx'
import { useEarlier } from '../transactions/use-earlier.ts'
import { useTransaction } from '../transactions/use-transactions.ts'
import { TopUp } from './top-up.tsx'
import { usePayment } from './use-pay.ts'

const messages = { ...modalMessages, ...outboxMessages, ...payMessages, ...sendMessages }

const looks = {
  confirming: ['waiting', ArrowUpRight],
  paid: ['success', Check],
  pending: ['waiting', Clock],
  unknown: ['idle', Clock],
  cancelled: ['idle', X],
} as const

function Checkout({ bill, network }: { bill: Bill; network: Network }): ReactElement {
  const explain = useExplain(payMessages)
  const t = useTranslate(messages)
  const locale = useLatchkeyState((state) => state.locale)
  const { step, review: latest, error, result, connect, check, confirm, cancel } = usePayment()
  const { status, caipAddress } = useAccount({ namespace: network.chainNamespace })
  const switching = useSwitchNetwork()
  const connected = status === 'connected'
  const isThere = useNetwork().network.caipNetworkId === bill.networkId
  const review = latest?.from === caipAddress ? latest : undefined
  const unchecked = connected && isThere && latest?.from !== caipAddress ? caipAddress : undefined
  // A new bill needs its own check, also where the last one never got a review.
  useEffect(() => void (bill && unchecked && check()), [bill, unchecked, check])
  const { decimals, symbol } = bill.token
  const native = (value: bigint): ReactElement => (
    <bdi>{exactAmount(value, network.nativeCurrency, locale)}</bdi>
  )

  const signing = step === 'signing'
  const { intents } = describeTransfer({ ...bill, recipient: { address: bill.recipient } })
  const payment = bill.id ? { id: bill.id } : undefined
  const earlier = useEarlier({ from: (connected && caipAddress) || '', intents, payment }, signing)
  const next = signing
    ? 'confirm'
    : !connected
      ? 'connect'
      : !isThere
        ? 'switch'
        : error && !review
          ? 'recheck'
          : 'confirm'
  const { onClick, busy } = {
    connect: { onClick: connect, busy: status === 'reconnecting' },
    switch: {
      onClick: () => switching.switchNetwork({ network }),
      busy: switching.status === 'pending',
    },
    recheck: { onClick: check, busy: step === 'checking' },
    confirm: { onClick: () => confirm({ despite: earlier.despite }), busy: signing || !review },
  }[next]
  const problem = isThere ? connected && error?.code !== 'MAY_REPEAT' && error : switching.error

  return (
    <>
      <dl className="lk-balance">
        <dt>{bill.label ?? t('pay.amount')}</dt>
        <dd className="lk-balance-figure" data-exact>
          <bdi>
            {formatAmount(bill.amount, { decimals, locale, maxFractionDigits: decimals })}{' '}
            <small>{symbol}</small>
          </bdi>
        </dd>
      </dl>
      <dl className="lk-facts">
        <Fact label={t('pay.to')}>
          <FullAddress address={bill.recipient} />
        </Fact>
        <Fact label={t('pay.network')}>{network.name}</Fact>
        {review && (
          <Fact label={t('send.fee')}>
            {review.fee === undefined ? t('send.feeInWallet') : native(review.fee)}
          </Fact>
        )}
        {!!review?.priorityFee && (
          <Fact label={t('send.priorityFee')}>{native(review.priorityFee)}</Fact>
        )}
        {review?.deposit !== undefined && (
          <Fact label={t('send.deposit')}>{native(review.deposit)}</Fact>
        )}
      </dl>
      {review?.warnings.map((warning) => (
        <Notice key={warning} tone="warning">
          {t(`send.warning.${warning}`)}{' '}
          {warning === 'lookalike' && <FullAddress address={review.lookalike ?? ''} />}
        </Notice>
      ))}
      {result?.status === 'failed' && !signing && <Notice tone="error">{t('pay.failed')}</Notice>}
      {problem && <Notice tone="error">{explain(problem)}</Notice>}
      {problem && problem.code === 'INSUFFICIENT_FUNDS' && <TopUp bill={bill} error={problem} />}
      <EarlierWarning earlier={earlier} />
      {/* A new button for each step, so that a press meant for the last one cannot pay. */}
      <Button
        key={next}
        variant={next === 'recheck' ? 'quiet' : 'primary'}
        busy={busy}
        disabled={next === 'confirm' && !earlier.accepted}
        onClick={onClick}
      >
        {t(signing ? 'pay.signing' : `pay.${next}`, { network: network.name })}
      </Button>
      {(signing || switching.status === 'pending') && (
        <Button variant="quiet" onClick={signing ? cancel : switching.cancel}>
          {t('modal.cancel')}
        </Button>
      )}
    </>
  )
}

export function Pay(): ReactElement {
  const { close } = useModalControls()
  const t = useTranslate(messages)
  const locale = useLatchkeyState((state) => state.locale)
  const { bill, step, result } = usePayment()
  const app = useConfig().options.metadata.name
  const network = useNetwork().networks.find((one) => one.caipNetworkId === bill?.networkId)
  const sent = useTransaction(result && 'hash' in result ? result.hash : undefined)
  const title = t('pay.title', { app })
  if (bill && network && step !== 'confirming' && step !== 'done')
    return (
      <View title={title}>
        <Checkout bill={bill} network={network} />
      </View>
    )
  const stage =
    step === 'confirming'
      ? step
      : !result || result.status === 'failed'
        ? 'cancelled'
        : result.status
  const [state, icon] = looks[stage]
  const text = sent?.waiting ? 'outbox.waiting' : (`pay.${stage}` as const)
  const values = bill && {
    app,
    amount: exactAmount(bill.amount, bill.token, locale),
    network: network?.name,
  }
  return (
    <View key="result" title={title}>
      <Status
        state={state}
        figure={
          <Glyph size="large">
            <Icon of={icon} />
          </Glyph>
        }
        heading={t(text)}
      >
        {t(result?.status === 'failed' ? 'pay.failed' : `${text}.detail`, values)}
      </Status>
      {stage === 'unknown' && <Notice tone="warning">{t('pay.unknown.warning')}</Notice>}
      {step === 'done' && (
        <Button variant="primary" onClick={() => close()}>
          {t('pay.done')}
        </Button>
      )}
    </View>
  )
}
