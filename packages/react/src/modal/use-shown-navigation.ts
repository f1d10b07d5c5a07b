import type { LatchkeyState } from '@latchkey/core'
import { useDeferredValue } from 'react'
import { useLatchkeyState } from '../provider/context.ts'

/** A wallet that already trusts the app answers at once, and its waiting view is never drawn. */
export function useShownNavigation(): LatchkeyState['navigation'] {
  const current = useLatchkeyState((state) => state.navigation)
  const deferred = useDeferredValue(current)
  return current.stack.at(-1)?.view === 'ConnectingExternal' ? deferred : current
}
