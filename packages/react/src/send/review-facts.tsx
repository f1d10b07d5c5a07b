import { exactAmount } from '@latchkey/core/internal'
import { sendMessages } from '@latchkey/core/messages/send'
import type { PreviewParams } from '@latchkey/core/preview'
import type { SendReview } from '@latchkey/core/send'
import { Avatar, Fact, FullAddress } from '@latchkey/ui'
import { type ReactElement, useEffect, useState } from 'react'
import { TransactionPreview } from '../preview/transaction-preview.tsx'
import { usePreview } from '../preview/use-preview.ts'
import { useProfile } from '../profiles/use-profile.ts'
import { useLatchkeyState } from '../provider/context.ts'
import { useTranslate } from '../provider/use-translate.ts'

export function ReviewFacts({ review }: { review: SendReview }): ReactElement {
  const t = useTranslate(sendMessages)
  const locale = useLatchkeyState((state) => state.locale)
  const { recipient, network, token, amount, fee, priorityFee, deposit, tokenFee } = review
  const memo = recipient.link?.tag?.memo
  const profile = useProfile({ address: recipient.address })
  const name = recipient.name ?? profile?.name
  const avatar = recipient.avatar ?? (name === profile?.name ? profile?.avatar : undefined)
  const [request, setRequest] = useState<PreviewParams | 'failed'>()
  useEffect(() => {
    const namespace = review.network.chainNamespace
    review.build().then(
      (built) => setRequest({ ...built, namespace } as PreviewParams),
      () => setRequest('failed'),
    )
  }, [review])
  const preview = usePreview(request === 'failed' ? undefined : request)
  const native = (value: bigint): ReactElement => (
    <bdi>{exactAmount(value, network.nativeCurrency, locale)}</bdi>
  )
  return (
    <>
      <dl className="lk-facts">
        <Fact label={t('send.to')}>
          {name && (
            <span className="lk-named">
              <Avatar address={recipient.address} src={avatar} size="small" />
              <bdi>{name}</bdi>
            </span>
          )}
          <FullAddress address={recipient.address} />
        </Fact>
        {memo && (
          <Fact label={t('send.memo')}>
            <bdi translate="no">{memo}</bdi>
          </Fact>
        )}
        <Fact label={t('send.network')}>{network.name}</Fact>
        <Fact label={t('send.fee')}>{fee === undefined ? t('send.feeInWallet') : native(fee)}</Fact>
        {!!priorityFee && <Fact label={t('send.priorityFee')}>{native(priorityFee)}</Fact>}
        {deposit !== undefined && <Fact label={t('send.deposit')}>{native(deposit)}</Fact>}
        {tokenFee !== undefined && (
          <Fact label={t('send.arrives')}>
            <bdi>{exactAmount(amount - tokenFee, token, locale)}</bdi>
          </Fact>
        )}
      </dl>
      {/* Bitcoin has nothing to simulate, so a notice that it could not would only alarm. */}
      {network.chainNamespace !== 'bip122' && (
        <TransactionPreview
          preview={request === 'failed' ? { status: 'unavailable' } : preview}
          tokens={[token]}
        />
      )}
    </>
  )
}
