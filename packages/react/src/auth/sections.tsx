import type { LatchkeyError } from '@latchkey/core'
import { Button, Notice } from '@latchkey/ui'
import { type ReactElement, useCallback, useEffect } from 'react'
import { useLatchkey, useLatchkeyState } from '../provider/context.ts'
import { SocialTiles } from './socials.tsx'
import { useAuthText } from './use-auth-text.ts'
import { embeddedWalletOf, useEmbeddedWallet } from './use-embedded-wallet.ts'
import { useNoticeText } from './use-notice-text.ts'

function usePrepare(): () => Promise<void> {
  const client = useLatchkey()
  return useCallback(async () => (await embeddedWalletOf(client).load())?.prepare(), [client])
}

/** A modal drawn in the page has had no click, and until one no other origin is contacted. */
const useAsked = (): boolean => useLatchkeyState(({ modal }) => !modal.inline || modal.open)

export function EmailError({ error }: { error: LatchkeyError }): string {
  const { t, explain } = useAuthText()
  return error.code === 'INVALID_INPUT' ? t('auth.emailInvalid') : explain(error)
}

/** Asks the secure site what it offers, and says so if that fails. */
export function SiteStatus(): ReactElement | null {
  const { t, explain } = useAuthText()
  const { error, notice } = useEmbeddedWallet()
  const noticeText = useNoticeText()
  const asked = useAsked()
  const prepare = usePrepare()
  useEffect(() => {
    if (asked) prepare()
  }, [asked, prepare])
  if (!error) return notice?.type === 'signedOut' ? <Notice>{noticeText}</Notice> : null
  return (
    <Notice
      tone="error"
      action={
        <Button variant="quiet" onClick={prepare}>
          {t('modal.retry')}
        </Button>
      }
    >
      {explain(error)}
    </Notice>
  )
}

/** One row high whatever the site turns out to offer, so that nothing moves when it answers. */
export function SocialSection(props: { disabled: boolean; alone: boolean }): ReactElement | null {
  const { t } = useAuthText()
  const { status, error, methods, passkeyLogin } = useEmbeddedWallet()
  const asked = useAsked()
  const prepare = usePrepare()
  if (error) return null
  if (status === 'idle' && !asked)
    return (
      <Button disabled={props.disabled} onClick={prepare}>
        {t('auth.start')}
      </Button>
    )
  if (status !== 'ready')
    return <div className="lk-auth-loading" role="status" aria-label={t('auth.loading')} />
  if (passkeyLogin || methods.some(({ id }) => id !== 'email'))
    return <SocialTiles disabled={props.disabled} />
  return props.alone ? null : <p className="lk-small lk-auth-note">{t('auth.noPassword')}</p>
}
