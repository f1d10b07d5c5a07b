import type { AuthWindow } from '@latchkey/core'
import { Button, Glyph, Icon, LinkButton, Status } from '@latchkey/ui'
import { AppWindow } from 'lucide'
import type { ComponentProps, ReactElement } from 'react'
import { richText } from '../modal/rich-text.ts'
import { useAuthText } from './use-auth-text.ts'
import { useEmbeddedWallet } from './use-embedded-wallet.ts'

/** A real link, which no blocker stops. It keeps its opener, so the browser can attest this app. */
export function WindowLink({
  window,
  ...rest
}: { window: AuthWindow } & ComponentProps<typeof LinkButton>): ReactElement {
  const { auth } = useEmbeddedWallet()
  return (
    <LinkButton
      href={window.url}
      target={window.target}
      rel="opener"
      onClick={(event) => auth?.openWindow(window) && event.preventDefault()}
      {...rest}
    />
  )
}

function MatchCode({ code }: { code: string | undefined }): ReactElement | null {
  const { t } = useAuthText()
  return code ? (
    <p className="lk-small">{richText(t('auth.match'), { code: <strong>{code}</strong> })}</p>
  ) : null
}

export function WindowWait(props: {
  window: AuthWindow
  matchCode?: string | undefined
  detail?: string
  onCancel(): void
}): ReactElement {
  const { window, matchCode, detail, onCancel } = props
  const { t } = useAuthText()
  return (
    <>
      <Status
        state="waiting"
        figure={
          <Glyph size="large">
            <Icon of={AppWindow} />
          </Glyph>
        }
        heading={t(window.blocked ? 'auth.blocked' : 'auth.window')}
      >
        {detail ?? t(window.blocked ? 'auth.blockedDetail' : 'auth.windowDetail')}
      </Status>
      <MatchCode code={matchCode} />
      <div className="lk-stack">
        <WindowLink window={window} variant={window.blocked ? 'primary' : 'secondary'}>
          {t('auth.open')}
        </WindowLink>
        <Button variant="quiet" onClick={onCancel}>
          {t('modal.cancel')}
        </Button>
      </div>
    </>
  )
}
