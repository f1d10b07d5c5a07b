import type { LatchkeyState } from '@latchkey/core'
import { type Toasts, toastsOf } from '@latchkey/core/internal'
import { useCore, useLatchkeyState } from '../provider/context.ts'

export const useToasts = (): Toasts => toastsOf(useCore())

/** The last fault meant for the app's developer, while `debug` is on. */
export function useDebugAlert(): { alert: LatchkeyState['alert']; dismiss(): void } {
  const { config, state } = useCore()
  const alert = useLatchkeyState((current) => current.alert)
  return {
    alert: config.options.debug ? alert : undefined,
    dismiss() {
      state.alert = undefined
    },
  }
}
