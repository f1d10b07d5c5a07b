import type { Latchkey, LatchkeyState } from '@latchkey/core'
import { useLatchkey, useLatchkeyState } from '../provider/context.ts'

/** Opens and closes the modal. */
export function useModal(): Pick<Latchkey, 'open' | 'close'> & { isOpen: boolean } {
  const { open, close } = useLatchkey()
  return { open, close, isOpen: useLatchkeyState((state) => state.modal.open) }
}

/** The theme in use, and the function that changes it. */
export function useTheme(): LatchkeyState['theme'] & Pick<Latchkey, 'setTheme'> {
  return { ...useLatchkeyState((state) => state.theme), setTheme: useLatchkey().setTheme }
}
