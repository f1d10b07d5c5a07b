import { buttonMessages } from '@latchkey/core/messages/buttons'
import { Button } from '@latchkey/ui'
import type { ReactElement } from 'react'
import { useConfig } from '../hooks/use-controls.ts'
import { lazy, useLazy } from '../modal/lazy.ts'
import { useTranslate } from '../provider/use-translate.ts'

const code = lazy(() => import('./login.ts'))

/** Fetches the login's code in an app that has one. `ready` once it is there, or has failed. */
export function useLogin(): { login: typeof code.value; ready: boolean } {
  const wanted = !!useConfig().options.connectors?.some(({ auth }) => auth)
  const { value, failures } = useLazy(wanted && code)
  return { login: value, ready: !wanted || value !== undefined || failures > 0 }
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
