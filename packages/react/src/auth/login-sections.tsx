import { buttonMessages } from '@latchkey/core/messages/buttons'
import { Button } from '@latchkey/ui'
import type { ReactElement } from 'react'
import { type Lazy, lazy, useLazy } from '../modal/lazy.ts'
import { useConfig } from '../modal/use-controls.ts'
import { useTranslate } from '../provider/use-translate.ts'
import { EmailForm } from './email-form.tsx'

const sections: Lazy<typeof import('./sections.tsx')> = lazy(() => import('./sections.tsx'))

/**
 * A section of the Connect view. It has its final height from the first paint, though only apps
 * with an embedded wallet fetch the rest of its code.
 */
export function LoginSection(props: { kind: 'email' | 'social'; disabled: boolean }): ReactElement {
  const { kind, disabled } = props
  const order = useConfig().options.features?.connectMethodOrder
  const t = useTranslate(buttonMessages)
  const { value, failures, retry } = useLazy(sections)
  // One of the two sections speaks for both when they fail.
  const leads = kind === 'email' || order?.includes('email') === false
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
