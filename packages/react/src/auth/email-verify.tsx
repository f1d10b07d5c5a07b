import { Button, Field, Glyph, Icon, Status } from '@latchkey/ui'
import { MailOpen } from 'lucide'
import { type ReactElement, useEffect, useState } from 'react'
import { useAction } from '../hooks/use-action.ts'
import { useNavigation } from '../hooks/use-controls.ts'
import { useToasts } from '../hooks/use-feedback.ts'
import { View } from '../modal/view.tsx'
import { useAuthText } from './use-auth-text.ts'
import { useEmbeddedWallet } from './use-embedded-wallet.ts'

const figure = (
  <Glyph size="large">
    <Icon of={MailOpen} />
  </Glyph>
)

function Resend(): ReactElement {
  const toasts = useToasts()
  const { t, explain } = useAuthText()
  const { auth, login } = useEmbeddedWallet()
  const [, tick] = useState(0)
  const seconds = Math.ceil(((login?.resendAt ?? 0) - Date.now()) / 1000)
  useEffect(() => {
    const timer = setInterval(() => tick(Date.now()), 1000)
    return () => clearInterval(timer)
  }, [])
  const [resend, { status }] = useAction(async () =>
    auth?.connectEmail({ email: login?.email ?? '', resend: true }).then(
      () => toasts.show({ variant: 'success', message: t('auth.resent') }),
      (error) => toasts.show({ variant: 'error', message: explain(error) }),
    ),
  )
  return (
    <Button
      variant="quiet"
      disabled={seconds > 0}
      busy={status === 'pending'}
      onClick={() => resend({})}
    >
      {seconds > 0 ? t('auth.resendIn', { seconds }) : t('auth.resend')}
    </Button>
  )
}

export function EmailVerifyDevice(): ReactElement {
  const navigation = useNavigation()
  const { t, explain } = useAuthText()
  const { email, error } = useEmbeddedWallet().login ?? {}
  return (
    <View title={t('auth.checkEmail')}>
      <Status
        state={error ? 'error' : 'waiting'}
        figure={figure}
        heading={t(error ? 'auth.failed' : 'auth.link')}
      >
        {error ? explain(error) : t('auth.linkDetail', { email })}
      </Status>
      <div className="lk-stack">
        {!error && (
          <Button onClick={() => navigation.push({ view: 'EmailVerifyOtp' })}>
            {t('auth.useCode')}
          </Button>
        )}
        <Resend />
      </div>
    </View>
  )
}

/** The code out of whatever was typed or pasted, such as "123 456" or a whole line of the email. */
function readCode(text: string): string {
  const plain = text.normalize('NFKC')
  return (/\b\d{3}[\s-]?\d{3}\b/.exec(plain)?.[0] ?? plain).replace(/\D/g, '').slice(0, 6)
}

export function EmailVerifyOtp(): ReactElement {
  const navigation = useNavigation()
  const { t, explain } = useAuthText()
  const { auth, login } = useEmbeddedWallet()
  const [code, setCode] = useState('')
  const [short, setShort] = useState(false)
  const [check, { status, error, cancel }] = useAction(
    async ({ otp }: { otp: string; signal?: AbortSignal }) =>
      auth?.connectOtp({ otp }).finally(() => setCode('')),
  )
  const busy = status === 'pending'

  function moveToWindow(): void {
    auth?.connectEmail({ email: login?.email ?? '', inWindow: true })
    navigation.replace({ view: 'ConnectingSocial' })
  }

  return (
    <View title={t('auth.checkEmail')}>
      <Status figure={figure} heading={t('auth.codeHeading')}>
        {t('auth.codeDetail', { email: login?.email })}
      </Status>
      <form
        className="lk-stack lk-code"
        onSubmit={(event) => {
          event.preventDefault()
          // A full code is sent as it is typed, and a short one would only waste a try.
          setShort(!busy)
        }}
      >
        <Field
          label={t('auth.code')}
          data-autofocus
          dir="ltr"
          inputMode="numeric"
          autoComplete="one-time-code"
          readOnly={busy}
          value={code}
          error={short ? t('auth.codeShort') : error && explain(error)}
          onChange={(event) => {
            const otp = readCode(event.target.value)
            setCode(otp)
            setShort(false)
            if (otp.length === 6) check({ otp })
            else cancel()
          }}
        />
        {error?.code === 'CODE_LOCKED' ? (
          <Button variant="primary" onClick={moveToWindow}>
            {t('auth.useWindow')}
          </Button>
        ) : (
          <Button type="submit" variant="primary" busy={busy}>
            {t('auth.codeSubmit')}
          </Button>
        )}
        <Resend />
      </form>
    </View>
  )
}
