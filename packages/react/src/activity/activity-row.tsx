import { shortenAddress } from '@latchkey/core'
import type { ActivityEntry } from '@latchkey/core/activity'
import { activityMessages } from '@latchkey/core/messages/activity'
import { outboxMessages } from '@latchkey/core/messages/outbox'
import { Glyph, Icon, Row, Spinner } from '@latchkey/ui'
import type { ReactElement } from 'react'
import { useNavigation } from '../hooks/use-controls.ts'
import { useLatchkeyState } from '../provider/context.ts'
import { useTranslate } from '../provider/use-translate.ts'
import { useTransactions } from '../transactions/use-transactions.ts'
import { ago, describeAmount, iconOf, inOrder, isVoid, titleOf } from './describe.ts'

const messages = { ...activityMessages, ...outboxMessages }

interface ActivityRowProps {
  entry: ActivityEntry
  focused?: boolean
  onOpen?(): void
}

export function ActivityRow({ entry, focused, onOpen }: ActivityRowProps): ReactElement {
  const navigation = useNavigation()
  const t = useTranslate(messages)
  const locale = useLatchkeyState((state) => state.locale)
  const { hash, operation, status, counterparty, approvals: [approval] = [], time } = entry
  const own = useTransactions().find((sent) => sent.hash === hash || sent.replacedBy === hash)
  const [first, second, ...others] = inOrder(entry)
  const isPending = status === 'pending'
  const waiting = isPending && (own?.waiting ? 'outbox.waiting' : own?.slow && 'activity.slow')
  const allowed =
    approval &&
    (approval.unlimited
      ? t(approval.isNft ? 'activity.everyItem' : 'activity.unlimited', { symbol: approval.symbol })
      : approval.amount
        ? describeAmount(approval, locale)
        : approval.symbol)
  const when = time && <time dateTime={new Date(time).toISOString()}>{ago(time, locale)}</time>
  const direction =
    operation === 'receive' ? 'activity.from' : approval && !first ? 'activity.for' : 'activity.to'
  const party = counterparty && <bdi>{t(direction, { address: shortenAddress(counterparty) })}</bdi>
  // The second line holds two things, so an exchange's other side takes the place of its address.
  const below = others.length
    ? t('activity.others', { count: others.length + 1 })
    : second && describeAmount(second, locale)

  function open(): void {
    onOpen?.()
    // Only this browser's own record knows how such a one stands.
    if (own && status !== 'confirmed' && status !== 'failed')
      navigation.push({ view: 'Transaction', params: { hash: own.hash } })
    else navigation.push({ view: 'ActivityDetails', params: { hash } })
  }

  return (
    <Row
      start={<Glyph>{isPending ? <Spinner /> : <Icon of={iconOf(entry)} />}</Glyph>}
      title={t(waiting || titleOf(entry))}
      detail={below ? <bdi>{when}</bdi> : party}
      end={
        <span
          className="lk-figures"
          data-void={isVoid(entry) && (first || allowed) ? '' : undefined}
        >
          {(first || allowed) && (
            <bdi data-sign={first?.sign}>{first ? describeAmount(first, locale) : allowed}</bdi>
          )}{' '}
          <bdi className="lk-row-detail">{below || when}</bdi>
        </span>
      }
      focused={focused}
      onClick={open}
    />
  )
}
