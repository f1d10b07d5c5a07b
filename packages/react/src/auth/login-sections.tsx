import { buttonMessages } from '@latchkey/core/messages/buttons'
import { Button } from '@latchkey/ui'
import type { ReactElement } from 'react'
import { type Lazy, lazy, useLazy } from '../modal/lazy.ts'
import { useTranslate } from '../provider/use-translate.ts'
import { EmailForm } from './email-form.tsx'

const sections: Lazy<typeof import('./sections.tsx')> = lazy(() => import('./sections.tsx'))

/** A section of the Connect view. It has its final height before the rest of its code arrives. */
export function LoginSection(props: {
  kind: 'email' | 'social'
  disabled: boolean
  /** It speaks for both sections when they fail. */
  leads: boolean
}): ReactElement {
  const { kind, disabled, leads } = props
  const t = useTranslate(buttonMessages)
  const { value, failures, retry } = useLazy(sections)
  return (
    <>
      {kind === 'email' && !failures && (
        <EmailForm disabled={disabled} Explanation={value?.EmailError} />
      )}
      {leads && value && <value.SiteStatus />}
      {leads && failures > 0 && (
        <Button onClick={failures > 1 ? () => location.reload() : retry}>
          {t(failures > 1 ? 'button.reload' : 'button.retry')}
        </Button>
      )}
      {kind === 'social' && value && <value.SocialSection disabled={disabled} alone={leads} />}
      {kind === 'social' && !value && !failures && <div className="lk-auth-loading" />}
    </>
  )
}
