import type { Immutable } from '@latchkey/core/internal'
import { type Onramp, type OnrampState, onramp } from '@latchkey/core/onramp'
import { useLatchkey } from '../provider/context.ts'
import { useStore } from '../provider/use-store.ts'

/** The purchase under way, and its steps. Start with `load()`. */
export function useOnramp(): Immutable<OnrampState> & Omit<Onramp, 'get' | 'subscribe'> {
  const flow = onramp(useLatchkey())
  const { get: _, subscribe: __, ...steps } = flow
  return { ...useStore(flow), ...steps }
}
