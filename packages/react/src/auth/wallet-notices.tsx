import { type ReactElement, useState } from 'react'
import { type Lazy, lazy, useLazy } from '../modal/lazy.ts'
import { useLatchkeyState } from '../provider/context.ts'

const notices: Lazy<typeof import('./passing-notice.tsx')> = lazy(
  () => import('./passing-notice.tsx'),
)

function Loaded(): ReactElement | undefined {
  const { value } = useLazy(notices)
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
