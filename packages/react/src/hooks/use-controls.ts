import type { Context } from '@latchkey/core/internal'
import { useCore } from '../provider/context.ts'

/** Moves between views. */
export const useNavigation = (): Context['navigation'] => useCore().navigation

/** Opens, closes and guards the modal. */
export const useModalControls = (): Context['modal'] => useCore().modal

/** What the app set up: its `options`, `adapters` and `networks`. */
export const useConfig = (): Context['config'] => useCore().config
