import { Button, LinkButton, Logo, QrCode, Status } from '@latchkey/ui'
import type { ReactElement } from 'react'
import { useModalControls } from '../hooks/use-controls.ts'
import { View } from '../modal/view.tsx'
import { useAuthText } from './use-auth-text.ts'
import { useEmbeddedWallet } from './use-embedded-wallet.ts'
import { WindowWait } from './window-wait.tsx'

export function ConnectingSocial(): ReactElement {
  const modal = useModalControls()
  const { t, explain } = useAuthText()
  const { auth, login, methods } = useEmbeddedWallet()
  const { method = '', email = '', error, window, matchCode, farcasterUrl } = login ?? {}
  const name =
    method === 'email' || method === 'passkey'
      ? t(`auth.${method}`)
      : (methods.find(({ id }) => id === method)?.name ?? t('modal.loading'))

  function retry(): void {
    const again =
      method === 'email'
        ? auth?.connectEmail({ email, inWindow: true })
        : auth?.connectSocial({ provider: method })
    again?.catch(() => {})
  }

  if (error)
    return (
      <View title={name}>
        <Status
          state="error"
          figure={<Logo kind="login" name={name} size="large" />}
          heading={t('auth.failed')}
        >
          {explain(error)}
        </Status>
        <Button variant="primary" onClick={retry}>
          {t('modal.retry')}
        </Button>
      </View>
    )
  return (
    <View title={name}>
      {window && <WindowWait window={window} matchCode={matchCode} onCancel={modal.backOrClose} />}
      {login?.step === 'SCAN' && (
        <>
          <QrCode
            value={farcasterUrl}
            label={t('auth.scanLabel')}
            mark={<Logo kind="login" name={name} />}
          />
          <p className="lk-small">{t('auth.scan')}</p>
          {/^(https?|farcaster):/.test(farcasterUrl ?? '') && (
            <LinkButton href={farcasterUrl}>{t('auth.scanOpen')}</LinkButton>
          )}
        </>
      )}
    </View>
  )
}

/** The code shows here for a browser that the wallet knows, and otherwise in the window. */
export function ConnectingFarcaster(): ReactElement {
  return <ConnectingSocial />
}
