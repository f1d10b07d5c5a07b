import type { LatchkeyError } from '@latchkey/core'
import { type Context, describeError } from '@latchkey/core/internal'

/** A toast, since the approval has taken the place of the view that asked. A no needs none. */
export function reportFailure(core: Context, error: LatchkeyError): void {
  if (error.code !== 'USER_REJECTED' && error.code !== 'ABORTED')
    core.toasts.show({ variant: 'error', message: describeError(core, error) })
}
