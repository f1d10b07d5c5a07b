import { exactAmount, explorerUrl } from '@latchkey/core/internal'
import { accountMessages } from '@latchkey/core/messages/account'
import { activityMessages } from '@latchkey/core/messages/activity'
import { outboxMessages } from '@latchkey/core/messages/outbox'
import { Button, Fact, FullAddress, Glyph, Icon, LinkButton, Status } from '@latchkey/ui'
import { ArrowUpRight, Check, Clock, X } from 'lucide'
import type { ReactElement } from 'react'
import { useNavigation } from '../hooks/use-controls.ts'
import { useNetwork } from '../hooks/use-network.ts'
import { useCopy } from '../modal/use-copy.ts'
import { View } from '../modal/view.tsx'
import { useLatchkeyState } from '../provider/context.ts'
import { useTranslate } from '../provider/use-translate.ts'
import { useTransaction } from './use-transactions.ts'

const looks = {
  pending: ['waiting', ArrowUpRight],
  slow: ['waiting', Clock],
  confirmed: ['success', Check],
  failed: ['error', X],
  replaced: ['error', X],
  dropped: ['error', X],
} as const

/** The progress and the result of a transaction that this browser sent. */
export function Transaction({ hash }: { hash: string }): ReactElement {
  const navigation = useNavigation()
  const { network: current, networks } = useNetwork()
  const t = useTranslate({ ...accountMessages, ...activityMessages, ...outboxMessages })
  const copy = useCopy()
  const locale = useLatchkeyState((state) => state.locale)
  const sent = useTransaction(hash)
  const network = networks.find((one) => one.caipNetworkId === sent?.networkId) ?? current
  const stage = sent?.slow || sent?.waiting ? 'slow' : (sent?.status ?? 'pending')
  const [state, icon] = looks[stage]
  const text = sent?.waiting ? 'outbox.waiting' : (`activity.${stage}` as const)
  const id = sent?.replacedBy ?? hash
  const explorer = sent && !sent.waiting && explorerUrl(network, 'tx', id)
  const transfer = sent?.transfer
  return (
    <View title={t('activity.execute')}>
      <Status
        state={state}
        figure={
          <Glyph size="large">
            <Icon of={icon} />
          </Glyph>
        }
        heading={t(text)}
      >
        {t(`${text}.detail`, { network: network.name })}
      </Status>
      <dl className="lk-facts">
        {transfer && (
          <>
            <Fact label={t('activity.amount')}>
              <bdi>{exactAmount(BigInt(transfer.amount), transfer, locale)}</bdi>
            </Fact>
            <Fact label={t('activity.recipient')}>
              <FullAddress address={transfer.to} />
            </Fact>
          </>
        )}
        <Fact label={t(sent?.waiting ? 'outbox.proposalId' : 'activity.hash')}>
          <bdi className="lk-address">{id}</bdi>
        </Fact>
      </dl>
      {explorer ? (
        <LinkButton href={explorer}>
          {t('account.explorer', { explorer: network.blockExplorers?.default.name })}
        </LinkButton>
      ) : (
        <Button onClick={() => copy(id)}>{t('activity.copyHash')}</Button>
      )}
      <Button variant="primary" onClick={() => navigation.reset({ view: 'Account' })}>
        {t('activity.done')}
      </Button>
    </View>
  )
}
