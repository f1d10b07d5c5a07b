import { type ReactElement, type ReactNode, useLayoutEffect, useRef } from 'react'
import { createPortal } from 'react-dom'
import { type ThemeProps, themeAttributes } from './theme.ts'

interface OffstageProps extends ThemeProps {
  /** Unmount it here, which is before any paint. */
  onDone(): void
  children: ReactNode
}

/** Lays its children out once, as in the dialog, where they cannot be seen or focused. */
export function Offstage({ onDone, children, ...theme }: OffstageProps): ReactElement {
  const stage = useRef<HTMLDialogElement>(null)
  useLayoutEffect(() => {
    stage.current?.getBoundingClientRect()
    onDone()
  }, [onDone])
  const attributes = themeAttributes('lk-dialog', theme)
  return createPortal(
    <dialog open ref={stage} {...attributes} style={{ ...attributes.style, visibility: 'hidden' }}>
      {children}
    </dialog>,
    document.body,
  )
}
