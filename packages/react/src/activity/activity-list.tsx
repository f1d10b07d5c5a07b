import type { ActivityEntry } from '@latchkey/core/activity'
import { activityMessages } from '@latchkey/core/messages/activity'
import { holdingsMessages } from '@latchkey/core/messages/holdings'
import { Notice, VirtualList } from '@latchkey/ui'
import { type ReactElement, useMemo } from 'react'
import { ListState } from '../account/list-state.tsx'
import { useNetwork } from '../hooks/use-network.ts'
import { useLatchkeyState } from '../provider/context.ts'
import { useTranslate } from '../provider/use-translate.ts'
import { ActivityRow } from './activity-row.tsx'
import { useActivity } from './use-activity.ts'
import { useOpenedRow } from './use-opened-row.ts'

const messages = { ...activityMessages, ...holdingsMessages }

/** A month's heading, or an entry. */
type Line = string | ActivityEntry

const linesInView = 8
const heightOf = (line: Line): number => (typeof line === 'string' ? 30 : 57)

function byMonth(entries: readonly ActivityEntry[], locale: string): Line[] {
  const format = new Intl.DateTimeFormat(locale, { month: 'long', year: 'numeric' })
  const seen = new Set<string>()
  return entries.flatMap((entry) => {
    const month = entry.status !== 'pending' && entry.time && format.format(entry.time)
    if (!month || seen.has(month)) return [entry]
    seen.add(month)
    return [month, entry]
  })
}

export function ActivityList(): ReactElement {
  const t = useTranslate(messages)
  const locale = useLatchkeyState((state) => state.locale)
  const { network } = useNetwork()
  const list = useActivity()
  const lines = useMemo(() => byMonth(list.items, locale), [list.items, locale])
  const { returnTo, remember } = useOpenedRow()
  return (
    <>
      {list.partial && <Notice>{t('activity.partial')}</Notice>}
      {lines.length > 0 && (
        <VirtualList
          label={t('holdings.activity')}
          items={lines}
          heightOf={heightOf}
          startAt={
            returnTo
              ? lines.findIndex((line) => typeof line !== 'string' && line.hash === returnTo)
              : undefined
          }
          onEnd={list.hasMore ? list.loadMore : undefined}
        >
          {(line) =>
            typeof line === 'string' ? (
              <li key={line} className="lk-month">
                <h3>{line}</h3>
              </li>
            ) : (
              <ActivityRow
                key={line.hash}
                entry={line}
                focused={line.hash === returnTo}
                onOpen={() => remember(line.hash)}
              />
            )
          }
        </VirtualList>
      )}
      {/* Whoever has scrolled to the end would take it for the account's beginning. */}
      {list.partial && !list.hasMore && lines.length > linesInView && (
        <Notice>{t('activity.partial')}</Notice>
      )}
      <ListState
        list={list}
        failed={t('holdings.activityFailed')}
        empty={t(list.partial ? 'activity.partialEmpty' : 'holdings.activityEmpty', {
          network: network.name,
        })}
      />
    </>
  )
}
