import { modalMessages } from '@latchkey/core/messages/modal'
import {
  Boundary,
  Card,
  Dialog,
  Icon,
  IconButton,
  Notice,
  ToastRegion,
  themeAttributes,
} from '@latchkey/ui'
import { X } from 'lucide'
import { type ReactElement, useId, useState } from 'react'
import { useLoginReady } from '../auth/lazy-login.tsx'
import { WalletNotices } from '../auth/wallet-notices.tsx'
import { usePrefetchedRows } from '../connect/wallet-list.tsx'
import { useDebugAlert, useModalControls } from '../hooks/use-controls.ts'
import { WalletPrompt } from '../pairing/wallet-prompt.tsx'
import { useLatchkeyState } from '../provider/context.ts'
import { useThemeProps } from '../provider/use-theme-props.ts'
import { useTranslate } from '../provider/use-translate.ts'
import { CurrentView } from './current-view.tsx'
import { Rehearsal } from './rehearsal.tsx'
import { usePrefetchedAccount, usePrefetchedConnecting } from './use-prefetching.ts'
import { TitleId } from './view.tsx'

function DebugAlert(): ReactElement | null {
  const { alert, dismiss } = useDebugAlert()
  const t = useTranslate(modalMessages)
  if (!alert) return null
  return (
    <Notice
      tone="error"
      action={
        <IconButton label={t('modal.dismiss')} onClick={dismiss}>
          <Icon of={X} />
        </IconButton>
      }
    >
      <strong>{alert.shortMessage}</strong>
      <p>{alert.longMessage}</p>
    </Notice>
  )
}

function Modal({ inline }: { inline: boolean }): ReactElement {
  const modal = useModalControls()
  const theme = useThemeProps()
  const toast = useLatchkeyState((state) => state.toast)
  const shakes = useLatchkeyState((state) => state.modal.shakes)
  const titleId = useId()
  usePrefetchedConnecting()

  const card = (
    <TitleId.Provider value={titleId}>
      <Card shakes={shakes}>
        <CurrentView />
        <WalletPrompt />
        <ToastRegion toast={toast} />
        <DebugAlert />
      </Card>
    </TitleId.Provider>
  )
  if (inline)
    return (
      <section aria-labelledby={titleId} {...themeAttributes('lk-inline', theme)}>
        {card}
      </section>
    )
  return (
    <Dialog labelledBy={titleId} onDismiss={() => modal.close()} {...theme}>
      {card}
    </Dialog>
  )
}

function WarmUp(): ReactElement | null {
  const inUse = useLatchkeyState(({ modal }) => modal.open || modal.inline)
  // Once only, and not when the real one is already showing.
  const [wanted] = useState(!inUse)
  usePrefetchedRows()
  return wanted ? (
    <Rehearsal>
      <Modal inline={false} />
    </Rehearsal>
  ) : null
}

/** Nothing that goes wrong inside it reaches the app. */
export function Shell({ inline }: { inline: boolean }): ReactElement {
  const modal = useModalControls()
  const open = useLatchkeyState((state) => state.modal.open && !state.modal.inline)
  const route = useLatchkeyState(({ navigation }) => navigation.stack.at(-1))
  const ready = useLoginReady()
  // The email field has to be in the list's first paint.
  const shown = (inline || open) && ready
  usePrefetchedAccount()
  return (
    <>
      {/* A dialog that cannot be drawn counts as closed, so that the next click tries again. */}
      <Boundary
        resetKey={inline ? route : open}
        onError={() => open && modal.close({ force: true })}
      >
        {shown && <Modal inline={inline} />}
      </Boundary>
      <Boundary>{!inline && <WarmUp />}</Boundary>
      <Boundary>{!inline && <WalletNotices />}</Boundary>
    </>
  )
}
