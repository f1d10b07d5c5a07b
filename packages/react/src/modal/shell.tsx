import { Boundary, Card, Dialog, ToastRegion, themeAttributes } from '@latchkey/ui'
import { type ReactElement, useId, useState } from 'react'
import { useLogin } from '../auth/lazy-login.tsx'
import { usePrefetchedRows } from '../connect/wallet-list.tsx'
import { useConfig, useModalControls } from '../hooks/use-controls.ts'
import { useLatchkeyState } from '../provider/context.ts'
import { useThemeProps } from '../provider/use-theme-props.ts'
import { CurrentView } from './current-view.tsx'
import { lazy } from './lazy.ts'
import { OnDemand } from './on-demand.tsx'
import { Rehearsal } from './rehearsal.tsx'
import { usePrefetchedAccount, usePrefetchedConnecting } from './use-prefetching.ts'
import { TitleId } from './view.tsx'

const walletPrompt = lazy(async () => (await import('../pairing/open-wallet.tsx')).OpenWalletNotice)
const debugAlert = lazy(async () => (await import('./debug-alert.tsx')).DebugAlert)

function Modal({ inline }: { inline: boolean }): ReactElement {
  const modal = useModalControls()
  const theme = useThemeProps()
  const toast = useLatchkeyState((state) => state.toast)
  const shakes = useLatchkeyState((state) => state.modal.shakes)
  const prompts = useLatchkeyState(
    (state) => !!state.walletPrompt && state.navigation.stack.at(-1)?.view !== 'OpenWallet',
  )
  const { debug } = useConfig().options
  const titleId = useId()
  usePrefetchedConnecting()

  const card = (
    <TitleId.Provider value={titleId}>
      <Card shakes={shakes}>
        <CurrentView />
        {prompts && <OnDemand part={walletPrompt} />}
        <ToastRegion toast={toast} />
        {debug && <OnDemand part={debugAlert} />}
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
  const [wanted, setWanted] = useState(!inUse)
  usePrefetchedRows()
  return wanted ? (
    <Rehearsal onDone={() => setWanted(false)}>
      <Modal inline={false} />
    </Rehearsal>
  ) : null
}

/** Nothing that goes wrong inside it reaches the app. */
export function Shell({ inline }: { inline: boolean }): ReactElement {
  const modal = useModalControls()
  const open = useLatchkeyState((state) => state.modal.open && !state.modal.inline)
  const route = useLatchkeyState(({ navigation }) => inline && navigation.stack.at(-1))
  const { login, ready } = useLogin()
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
      <Boundary>{!inline && login && <login.WalletNotices />}</Boundary>
    </>
  )
}
