import type { LatchkeyError } from '@latchkey/core'
import { useAuthText } from '../auth/use-auth-text.ts'
import { useToasts } from '../hooks/use-feedback.ts'

/** A toast, since the approval has taken the place of the view that asked. A no needs none. */
export function useReportFailure(): (error: LatchkeyError) => void {
  const toasts = useToasts()
  const { explain } = useAuthText()
  return (error) => {
    if (error.code !== 'USER_REJECTED' && error.code !== 'ABORTED')
      toasts.show({ variant: 'error', message: explain(error) })
  }
}
