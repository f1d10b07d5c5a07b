import { withTracked } from '@latchkey/core/activity'
import { activityMessages } from '@latchkey/core/messages/activity'
import { Glyph, Icon, List, Row } from '@latchkey/ui'
import { Clock } from 'lucide'
import { type ReactElement, useState } from 'react'
import { ActivityRow } from '../activity/activity-row.tsx'
import { useTranslate } from '../provider/use-translate.ts'
import { useOpenRequests } from './use-open-requests.ts'
import { useRequestText } from './use-request-text.ts'
import { useTransactions } from './use-transactions.ts'

const recentTime = 60_000
/** An answer may never come. */
const unansweredTime = 15 * 60_000
const shownAtMost = 3

/** What is pending, and what settled out of sight, as across a reload. It needs no gateway. */
export function LatestTransactions(): ReactElement | null {
  const t = useTranslate(activityMessages)
  const [openedAt] = useState(Date.now)
  const notable = useTransactions().filter(
    ({ status, sentAt, settledAt = 0 }) =>
      status === 'pending' ||
      settledAt >= openedAt ||
      // One that was confirmed at once needs no second mention.
      (openedAt - settledAt < recentTime &&
        (status !== 'confirmed' || settledAt - sentAt > 25_000)),
  )
  const name = useRequestText()
  const open = useOpenRequests().filter(
    ({ status, askedAt }) => status === 'sent' || openedAt - askedAt < unansweredTime,
  )
  if (!notable.length && !open.length) return null
  return (
    <List label={t('activity.latest')}>
      {open.slice(0, shownAtMost).map((request) => (
        <Row
          key={request.id}
          start={
            <Glyph>
              <Icon of={Clock} />
            </Glyph>
          }
          title={<bdi>{name(request).what}</bdi>}
          detail={name(request).state}
        />
      ))}
      {withTracked([], notable)
        .slice(0, shownAtMost)
        .map((entry) => (
          <ActivityRow key={entry.hash} entry={entry} />
        ))}
    </List>
  )
}
