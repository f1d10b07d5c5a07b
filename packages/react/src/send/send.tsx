import { formatAmount, shortenAddress } from '@latchkey/core'
import { refusalMessages } from '@latchkey/core/messages/refusals'
import { sendMessages } from '@latchkey/core/messages/send'
import { sendConfirmation, sendDraft } from '@latchkey/core/send/internal'
import type { HeldToken } from '@latchkey/core/tokens'
import { Avatar, Button, Field, List, Notice, Row } from '@latchkey/ui'
import { type FormEvent, type ReactElement, useEffect, useState } from 'react'
import { Disconnected } from '../account/disconnected.tsx'
import { useAccount } from '../hooks/use-account.ts'
import { useConfig, useNavigation } from '../hooks/use-controls.ts'
import { View } from '../modal/view.tsx'
import { useProfile } from '../profiles/use-profile.ts'
import { useLatchkey, useLatchkeyState } from '../provider/context.ts'
import { useExplain } from '../provider/use-explain.ts'
import { useStore } from '../provider/use-store.ts'
import { useTranslate } from '../provider/use-translate.ts'
import { TokenList } from '../tokens/token-list.tsx'
import { TokenLogo } from '../tokens/token-logo.tsx'
import { useTokenBalances } from '../tokens/use-token-balances.ts'
import { AmountField } from './amount-field.tsx'
import { useRecipient } from './use-recipient.ts'
import { useReviewSend } from './use-send.ts'

function Form({ token, canChoose }: { token: HeldToken; canChoose: boolean }): ReactElement {
  const navigation = useNavigation()
  const { adapters } = useConfig().options
  const explain = useExplain(sendMessages)
  const t = useTranslate({ ...sendMessages, ...refusalMessages })
  const locale = useLatchkeyState((state) => state.locale)
  const { namespace } = useAccount()
  const client = useLatchkey()
  const draft = sendDraft(client)
  const { amount, max, to, filled } = useStore(draft)
  const [submitted, setSubmitted] = useState(false)
  const [left, setLeft] = useState(false)
  const { recipient, error: badRecipient } = useRecipient()
  const profile = useProfile({ address: recipient?.address })
  const { reviewSend, status, error, cancel } = useReviewSend()
  useEffect(() => cancel, [cancel])

  function edit(change: Parameters<typeof draft.edit>[0]): void {
    cancel()
    draft.edit(change)
  }

  function submit(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault()
    setSubmitted(true)
    const invalid = event.currentTarget.querySelector<HTMLElement>('[name="amount"][aria-invalid]')
    if (invalid || !amount.trim() || !to.trim() || (recipient && badRecipient))
      return void invalid?.focus()
    if (status === 'pending') return
    reviewSend({ token, to, amount: max ? 'max' : amount }).then(
      sendConfirmation(client).show,
      () => {},
    )
  }

  const problem = error && explain(error)
  // Half an address is no error while it is being typed.
  const unfit = badRecipient && (left || submitted || to.length > 41) && status !== 'pending'
  const recipientError =
    error?.code === 'INVALID_ADDRESS'
      ? problem
      : unfit
        ? explain(badRecipient)
        : submitted && !to.trim() && t('refusal.incomplete')
  const balance = `${formatAmount(token.value, { decimals: token.decimals, locale })} ${token.symbol}`
  const address = recipient && shortenAddress(recipient.address)
  const hasNames = adapters?.find((adapter) => adapter.namespace === namespace)?.loadNames
  return (
    <form className="lk-form" noValidate onSubmit={submit}>
      <List label={t('send.token')}>
        <Row
          start={<TokenLogo token={token} />}
          title={<bdi>{token.name}</bdi>}
          detail={<bdi>{t('send.available', { amount: balance })}</bdi>}
          chevron={canChoose}
          onClick={canChoose ? () => navigation.push({ view: 'SendToken' }) : undefined}
        />
      </List>
      <AmountField
        key={token.address}
        token={token}
        text={amount}
        isMax={max}
        strict={submitted}
        onChange={edit}
      />
      <Field
        label={t('send.recipient')}
        placeholder={t(hasNames ? 'send.addressOrName' : 'send.address')}
        autoComplete="off"
        autoCapitalize="none"
        autoCorrect="off"
        spellCheck={false}
        dir="ltr"
        value={to}
        onChange={(event) => edit({ to: event.target.value })}
        onFocus={() => setLeft(false)}
        onBlur={() => setLeft(true)}
        end={
          recipient && (
            <Avatar
              address={recipient.address}
              src={recipient.avatar ?? profile?.avatar}
              size="small"
            />
          )
        }
        // Never empty, so that a message does not move the button from under the pointer.
        hint={
          filled && address
            ? t('send.fromLink', { address })
            : (recipient?.name && address) || '\u00a0'
        }
        error={recipientError}
      />
      {problem && !recipientError && <Notice tone="error">{problem}</Notice>}
      <Button type="submit" variant="primary" busy={status === 'pending'}>
        {t('send.review')}
      </Button>
    </form>
  )
}

export function Send(): ReactElement {
  const t = useTranslate(sendMessages)
  const draft = sendDraft(useLatchkey())
  const fields = useStore(draft)
  const { caipAddress } = useAccount()
  const { tokens } = useTokenBalances()
  const token = tokens.find(({ address }) => address === fields.token)
  if (!caipAddress) return <Disconnected title={t('send.title')} />
  return (
    <View title={t('send.title')}>
      {token ? (
        <Form key={caipAddress} token={token} canChoose={tokens.length > 1} />
      ) : (
        <TokenList onPick={({ address }) => draft.choose(address)} />
      )}
    </View>
  )
}
