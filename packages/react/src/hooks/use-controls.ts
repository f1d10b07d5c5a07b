import type { LatchkeyState } from '@latchkey/core'
import type { Context } from '@latchkey/core/internal'
import { useCore, useLatchkeyState } from '../provider/context.ts'

/** Moves between views. */
export const useNavigation = (): Context['navigation'] => useCore().navigation

/** Opens, closes and guards the modal. */
export const useModalControls = (): Context['modal'] => useCore().modal

export const useToasts = (): Context['toasts'] => useCore().toasts

/** What the app set up: its `options`, `adapters` and `networks`. */
export const useConfig = (): Context['config'] => useCore().config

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
