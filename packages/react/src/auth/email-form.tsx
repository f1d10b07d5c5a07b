import type { LatchkeyError } from '@latchkey/core'
import { modalMessages } from '@latchkey/core/messages/modal'
import { Field, Icon, Spinner } from '@latchkey/ui'
import { ArrowRight, Mail } from 'lucide'
import { type ComponentType, type ReactElement, useState } from 'react'
import { useAction } from '../hooks/use-action.ts'
import { useNavigation } from '../hooks/use-controls.ts'
import { useLatchkey } from '../provider/context.ts'
import { useTranslate } from '../provider/use-translate.ts'
import { embeddedWalletOf, useEmbeddedWallet } from './use-embedded-wallet.ts'

const stepViews = {
  VERIFY_DEVICE: 'EmailVerifyDevice',
  VERIFY_OTP: 'EmailVerifyOtp',
  WINDOW: 'ConnectingSocial',
} as const

interface EmailFormProps {
  disabled: boolean
  /** Words a failure. It comes with the rest of the login's code. */
  Explanation: ComponentType<{ error: LatchkeyError }> | undefined
}

/** Drawn before the secure site has answered. An address that is sent by then waits for it. */
export function EmailForm({ disabled, Explanation }: EmailFormProps): ReactElement | null {
  const client = useLatchkey()
  const navigation = useNavigation()
  const t = useTranslate(modalMessages)
  const site = useEmbeddedWallet()
  const [email, setEmail] = useState('')
  const [send, { status, error, cancel }] = useAction(async () => {
    const auth = await embeddedWalletOf(client).load()
    await auth?.prepare()
    // A site that failed says so in the form's place.
    if (auth?.getState().status !== 'ready') return
    const step = await auth.connectEmail({ email })
    const { open, inline } = client.getState().modal
    const stillHere = (open || inline) && navigation.current().view === 'Connect'
    if (step !== 'CONNECT' && stillHere) navigation.push({ view: stepViews[step] })
  })
  const busy = status === 'pending'
  if (site.error || (site.status === 'ready' && !site.methods.some(({ id }) => id === 'email')))
    return null
  return (
    <form
      noValidate
      onSubmit={(event) => {
        event.preventDefault()
        if (!busy && !disabled) send({})
      }}
    >
      <Field
        label={t('auth.email')}
        hideLabel
        type="email"
        name="email"
        autoComplete="email"
        disabled={disabled}
        value={email}
        onChange={(event) => {
          setEmail(event.target.value)
          if (error) cancel()
        }}
        error={error && Explanation && <Explanation error={error} />}
        start={<Icon of={Mail} />}
        end={
          // biome-ignore lint/a11y/useButtonType: it submits, and a page's reset may select `[type=submit]`
          <button
            className="lk-icon-button"
            aria-label={t('auth.emailContinue')}
            disabled={disabled}
          >
            {busy ? <Spinner /> : <Icon of={ArrowRight} className="lk-forward" />}
          </button>
        }
      />
    </form>
  )
}
