import type { ActivityApproval, ActivityEntry, ActivityTransfer } from '@latchkey/core/activity'
import { exactAmount, explorerUrl } from '@latchkey/core/internal'
import { accountMessages } from '@latchkey/core/messages/account'
import { activityMessages } from '@latchkey/core/messages/activity'
import { holdingsMessages } from '@latchkey/core/messages/holdings'
import { Button, Fact, FullAddress, LinkButton, Notice } from '@latchkey/ui'
import type { ReactElement } from 'react'
import { ListState } from '../account/list-state.tsx'
import { useNetwork } from '../hooks/use-network.ts'
import { useCopy } from '../modal/use-copy.ts'
import { View } from '../modal/view.tsx'
import { useLatchkeyState } from '../provider/context.ts'
import { useTranslate } from '../provider/use-translate.ts'
import { describeAmount, inOrder, isVoid, titleOf } from './describe.ts'
import { useActivity } from './use-activity.ts'

const messages = { ...accountMessages, ...activityMessages, ...holdingsMessages }

function TransferFacts({
  transfer,
  entry,
}: {
  transfer: ActivityTransfer
  entry: ActivityEntry
}): ReactElement {
  const t = useTranslate(messages)
  const locale = useLatchkeyState((state) => state.locale)
  const isIn = transfer.sign === '+'
  const label = isVoid(entry) ? 'activity.notSent' : isIn ? 'activity.in' : 'activity.out'
  // In an exchange the other party is a pool or a router, which tells the reader nothing.
  const party =
    ['send', 'receive'].includes(entry.operation) && (isIn ? transfer.from : transfer.to)
  return (
    <>
      <Fact label={t(entry.status === 'pending' ? 'activity.amount' : label)}>
        <bdi>{describeAmount({ ...transfer, sign: '' }, locale, { exact: true })}</bdi>
      </Fact>
      {party && (
        <Fact label={t(isIn ? 'activity.sender' : 'activity.recipient')}>
          <FullAddress address={party} />
        </Fact>
      )}
    </>
  )
}

function ApprovalFacts({ approval }: { approval: ActivityApproval }): ReactElement {
  const t = useTranslate(messages)
  const locale = useLatchkeyState((state) => state.locale)
  const { unlimited, isNft, symbol, amount, spender } = approval
  return (
    <>
      <Fact label={t(amount ? 'activity.allowance' : 'activity.revoked')}>
        <bdi>
          {unlimited
            ? t(isNft ? 'activity.everyItem' : 'activity.unlimited', { symbol })
            : amount
              ? describeAmount(approval, locale, { exact: true })
              : symbol}
        </bdi>
      </Fact>
      <Fact label={t('activity.spender')}>
        <FullAddress address={spender} />
      </Fact>
    </>
  )
}

function Details({ entry }: { entry: ActivityEntry }): ReactElement {
  const t = useTranslate(messages)
  const copy = useCopy()
  const { network } = useNetwork()
  const locale = useLatchkeyState((state) => state.locale)
  const { hash, operation, status, counterparty, time, fee, approvals = [], partial } = entry
  const { nativeCurrency, blockExplorers } = network
  const explorer = explorerUrl(network, 'tx', hash)
  const isCall = !['send', 'receive', 'approve', 'revoke'].includes(operation)
  return (
    <>
      {status === 'failed' && <Notice tone="warning">{t('activity.failed.detail')}</Notice>}
      {partial && <Notice>{t('activity.entryPartial', { symbol: nativeCurrency.symbol })}</Notice>}
      <dl className="lk-facts">
        {inOrder(entry).map((transfer, index) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: two transfers can be alike, and none moves.
          <TransferFacts key={index} transfer={transfer} entry={entry} />
        ))}
        {approvals.map((approval, index) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: as above.
          <ApprovalFacts key={index} approval={approval} />
        ))}
        {isCall && counterparty && (
          <Fact label={t('activity.contract')}>
            <FullAddress address={counterparty} />
          </Fact>
        )}
        {time && (
          <Fact label={t('activity.time')}>
            <time dateTime={new Date(time).toISOString()}>
              {new Date(time).toLocaleString(locale, { dateStyle: 'medium', timeStyle: 'short' })}
            </time>
          </Fact>
        )}
        {fee !== undefined && (
          <Fact label={t('activity.fee')}>
            <bdi>{exactAmount(fee, nativeCurrency, locale)}</bdi>
          </Fact>
        )}
        <Fact label={t('activity.hash')}>
          <bdi className="lk-address">{hash}</bdi>
        </Fact>
      </dl>
      {explorer ? (
        <LinkButton href={explorer}>
          {t('account.explorer', { explorer: blockExplorers?.default.name })}
        </LinkButton>
      ) : (
        <Button onClick={() => copy(hash)}>{t('activity.copyHash')}</Button>
      )}
    </>
  )
}

/** One row of Activity in full. It follows the list, so that a pending one is seen to confirm. */
export function ActivityDetails({ hash }: { hash: string }): ReactElement {
  const t = useTranslate(messages)
  const list = useActivity()
  const entry = list.items.find((item) => item.hash === hash)
  return (
    <View title={t(entry ? titleOf(entry) : 'activity.execute')}>
      {entry ? (
        <Details entry={entry} />
      ) : (
        <ListState
          list={{ ...list, items: [], hasMore: false }}
          failed={t('holdings.activityFailed')}
          empty={t('activity.gone')}
        />
      )}
    </View>
  )
}
