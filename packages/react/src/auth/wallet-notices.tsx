import { type ReactElement, useEffect, useState } from 'react'
import { lazy, prefetch } from '../modal/lazy.ts'
import { OnDemand } from '../modal/on-demand.tsx'
import { viewOf } from '../modal/views.ts'
import { useLatchkeyState } from '../provider/context.ts'

const notice = lazy(async () => (await import('./passing-notice.tsx')).PassingNotice)

/** Loads nothing until an embedded wallet has been connected. */
export function WalletNotices(): ReactElement | null {
  const connected = useLatchkeyState(({ accounts, connectors }) =>
    connectors.some(
      ({ id, type }) =>
        type === 'AUTH' && Object.values(accounts).some(({ connectorId }) => connectorId === id),
    ),
  )
  const [seen, setSeen] = useState(false)
  if (connected && !seen) setSeen(true)
  useEffect(() => {
    // An approval's frame can start to load only once its view is here.
    if (seen) prefetch(viewOf('ApproveTransaction'))
  }, [seen])
  return seen ? <OnDemand part={notice} /> : null
}
