import { buttonMessages } from '@latchkey/core/messages/buttons'
import { Button } from '@latchkey/ui'
import type { ReactElement } from 'react'
import { useConfig } from '../hooks/use-controls.ts'
import { bundled, lazy, useLazy } from '../modal/lazy.ts'
import { useTranslate } from '../provider/use-translate.ts'

const code = lazy(() => import('./login-sections.tsx'))
const unused = bundled(true)

/** Fetches the email form in an app that has one. True once it is there, or has failed. */
export function useLoginReady(): boolean {
  const wanted = useConfig().options.connectors?.some(({ auth }) => auth)
  const { value, failures } = useLazy<unknown>(wanted ? code : unused)
  return Boolean(value || failures)
}

export function LazyLogin(props: {
  kind: 'email' | 'social'
  disabled: boolean
}): ReactElement | null {
  const t = useTranslate(buttonMessages)
  const order = useConfig().options.features?.connectMethodOrder
  const { value, failures } = useLazy(code)
  // One of the two sections speaks for both when they fail.
  const leads = props.kind === 'email' || order?.includes('email') === false
  if (value) return <value.LoginSection {...props} leads={leads} />
  if (!failures || !leads) return null
  return <Button onClick={() => location.reload()}>{t('button.reload')}</Button>
}
