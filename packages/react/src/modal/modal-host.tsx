import { themeAttributes } from '@latchkey/ui'
import { type ReactElement, useEffect, useState } from 'react'
import { useCore, useLatchkeyState } from '../provider/context.ts'
import { useButtonText } from '../provider/use-button-text.ts'
import { useThemeProps } from '../provider/use-theme-props.ts'
import { lazy, prefetch, useLazy } from './lazy.ts'

const shell = lazy(async () => (await import('./shell.tsx')).Shell)

export const prefetchModal = (): void => prefetch(shell)

/** Long enough for the page's own first requests to go ahead of ours. */
const prefetchDelay = 600

function LoadedShell({ inline }: { inline: boolean }): ReactElement | null {
  const { modal } = useCore()
  const t = useButtonText()
  const theme = useThemeProps()
  const { value: Shell, failures, retry } = useLazy(shell)
  if (Shell) return <Shell inline={inline} />
  if (!failures) return null
  // A browser may remember a failed import, and a new release removes old files; a reload cures both.
  const again = failures > 1 ? () => location.reload() : retry
  return (
    <div role="alert" {...themeAttributes('lk-load-failure lk-stack', theme)}>
      <p>{t('button.loadFailed')}</p>
      <button type="button" className="lk-button" data-variant="primary" onClick={again}>
        {t(failures > 1 ? 'button.reload' : 'button.retry')}
      </button>
      {!inline && (
        <button type="button" className="lk-button" onClick={() => modal.close({ force: true })}>
          {t('button.close')}
        </button>
      )}
    </div>
  )
}

export function ModalHost(): ReactElement | null {
  const shown = useLatchkeyState(({ modal }) => modal.open && !modal.inline)
  const { modal } = useCore().state
  const [, setFetched] = useState(false)
  useEffect(() => {
    modal.mounted = true
    return () => {
      modal.mounted = false
    }
  }, [modal])
  useEffect(() => {
    const timer = setTimeout(
      // Safari has no requestIdleCallback.
      () =>
        (window.requestIdleCallback ?? setTimeout)(() =>
          shell.load().then(
            () => setFetched(true),
            () => {},
          ),
        ),
      prefetchDelay,
    )
    return () => clearTimeout(timer)
  }, [])
  // The shell stays once it is there, to catch even a fault in closing.
  return shown || shell.value ? <LoadedShell inline={false} /> : null
}

/** Draws the modal's views in the page. While it is mounted, no dialog opens. */
export function InlineModal(): ReactElement | null {
  const { state, modal, navigation } = useCore()
  const [mounted, setMounted] = useState(false)
  useEffect(() => {
    state.modal.inline = true
    if (!state.modal.open) navigation.reset(modal.home())
    setMounted(true)
    return () => {
      state.modal.inline = false
      modal.close()
    }
  }, [state, modal, navigation])
  return mounted ? <LoadedShell inline /> : null
}
