import { type ReactElement, useEffect, useState } from 'react'
import { type Lazy, lazy, prefetch, useLazy } from '../modal/lazy.ts'
import { viewOf } from '../modal/views.ts'
import { useLatchkeyState } from '../provider/context.ts'

const notices: Lazy<typeof import('./passing-notice.tsx')> = lazy(
  () => import('./passing-notice.tsx'),
)

function Loaded(): ReactElement | undefined {
  const { value } = useLazy(notices)
  // An approval's frame can start to load only once its view is here.
  useEffect(() => prefetch(viewOf('ApproveTransaction')), [])
  return value && <value.PassingNotice />
}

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
  return seen ? <Loaded /> : null
}
