import { Notice, themeAttributes } from '@latchkey/ui'
import { type ReactElement, useEffect, useState } from 'react'
import { useLatchkeyState } from '../provider/context.ts'
import { useThemeProps } from '../provider/use-theme-props.ts'
import { useEmbeddedWallet } from './use-embedded-wallet.ts'
import { useNoticeText } from './use-notice-text.ts'

const shownMs = 10_000

/** Says the wallet's notice over the page, since what causes one also closes the modal. */
export function PassingNotice(): ReactElement {
  const { notice } = useEmbeddedWallet()
  const text = useNoticeText()
  const theme = useThemeProps()
  const covered = useLatchkeyState(({ modal }) => modal.open && !modal.inline)
  const [passed, setPassed] = useState<typeof notice>()
  const shown = notice !== passed && !covered

  useEffect(() => {
    if (!shown) return
    const timer = setTimeout(setPassed, shownMs, notice)
    return () => clearTimeout(timer)
  }, [shown, notice])

  return (
    <div aria-live="polite" {...themeAttributes('lk-passing', theme)}>
      {shown && text && <Notice>{text}</Notice>}
    </div>
  )
}
