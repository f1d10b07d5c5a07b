import type { LatchkeyOptions } from '@latchkey/core'
import type { Context } from '@latchkey/core/internal'
import { useMemo } from 'react'
import { useCore } from '../provider/context.ts'

type Moves = Context['navigation'] &
  Pick<Context['modal'], 'open' | 'close' | 'backOrClose' | 'home'> & {
    toast: Context['toasts']['show']
  }

/** How a view moves to another, closes the modal or shows a toast. */
export function useNavigation(): Moves {
  const { navigation, modal, toasts } = useCore()
  return useMemo(
    () => ({ ...navigation, ...modal, toast: toasts.show }),
    [navigation, modal, toasts],
  )
}

/** What the app passed to `createLatchkey`. */
export function useOptions(): LatchkeyOptions {
  return useCore().config.options
}
