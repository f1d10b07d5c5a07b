import { modalMessages } from '@latchkey/core/messages/modal'
import { useToasts } from '../hooks/use-feedback.ts'
import { useTranslate } from '../provider/use-translate.ts'

/** Copies text and says how it went. */
export function useCopy(): (text: string) => Promise<boolean> {
  const toasts = useToasts()
  const t = useTranslate(modalMessages)
  return async (text) => {
    try {
      await navigator.clipboard.writeText(text)
      toasts.show({ variant: 'success', message: t('modal.copied') })
      return true
    } catch {
      toasts.show({ variant: 'error', message: t('modal.copyFailed') })
      return false
    }
  }
}
