import { Button, Field, Glyph, Icon, List, Row } from '@latchkey/ui'
import { ExternalLink, Mail, ShieldCheck } from 'lucide'
import { type ReactElement, useEffect, useState } from 'react'
import { useAction } from '../hooks/use-action.ts'
import { useNavigation } from '../hooks/use-controls.ts'
import { useToasts } from '../hooks/use-feedback.ts'
import { View } from '../modal/view.tsx'
import { SmartRows } from '../smart-account/rows.tsx'
import { useAuthText } from './use-auth-text.ts'
import { useEmbeddedWallet } from './use-embedded-wallet.ts'
import { WindowWait } from './window-wait.tsx'

export function WalletSettings(): ReactElement {
  const navigation = useNavigation()
  const { t } = useAuthText()
  const { user } = useEmbeddedWallet()
  return (
    <View title={t('auth.settings')}>
      <List>
        {user?.email && !user.emailFromProvider && (
          <Row
            start={
              <Glyph>
                <Icon of={Mail} />
              </Glyph>
            }
            title={t('auth.changeEmail')}
            detail={user.email}
            chevron
            onClick={() => navigation.push({ view: 'UpdateEmail' })}
          />
        )}
        <Row
          start={
            <Glyph>
              <Icon of={ShieldCheck} />
            </Glyph>
          }
          title={t('auth.security')}
          detail={t('auth.securityDetail')}
          end={<Icon of={ExternalLink} />}
          href={user?.accountWindow.url}
        />
        <SmartRows />
      </List>
    </View>
  )
}

export function UpdateEmail(): ReactElement {
  const navigation = useNavigation()
  const toasts = useToasts()
  const { t, explain } = useAuthText()
  const { auth, user, emailUpdate } = useEmbeddedWallet()
  const [email, setEmail] = useState('')
  const [update, { error, cancel }] = useAction(async ({ signal }) => {
    await auth?.updateEmail({ email, signal })
    if (signal?.aborted) return
    navigation.back()
    toasts.show({ variant: 'success', message: t('auth.changed') })
  })
  useEffect(() => cancel, [cancel])
  const same = email.trim().toLowerCase() === user?.email
  const problem =
    error && (error.code === 'INVALID_INPUT' ? t('auth.emailInvalid') : explain(error))

  return (
    <View title={t('auth.changeEmail')}>
      {emailUpdate ? (
        <WindowWait
          window={emailUpdate.window}
          detail={t(
            emailUpdate.step === 'VERIFY_PRIMARY_OTP'
              ? 'auth.changePrimary'
              : 'auth.changeSecondary',
          )}
          onCancel={cancel}
        />
      ) : (
        <form
          className="lk-stack"
          noValidate
          onSubmit={(event) => {
            event.preventDefault()
            if (!same) update({})
          }}
        >
          <Field
            label={t('auth.newEmail')}
            data-autofocus
            type="email"
            autoComplete="email"
            value={email}
            onChange={(event) => setEmail(event.target.value)}
            hint={t('auth.changeDetail')}
            error={same ? t('auth.changeSame') : problem}
          />
          <Button type="submit" variant="primary">
            {t('auth.changeSubmit')}
          </Button>
        </form>
      )}
    </View>
  )
}
