import {
  type KeyboardEvent,
  type ReactElement,
  type ReactNode,
  useLayoutEffect,
  useRef,
  useState,
} from 'react'
import { createPortal } from 'react-dom'
import { focusedElement, followScreen, placeDialog } from './placement.ts'
import { type ThemeProps, themeAttributes } from './theme.ts'

export interface DialogProps extends ThemeProps {
  labelledBy: string
  /** Escape, or a click on the backdrop. The dialog stays until it is unmounted. */
  onDismiss(): void
  children: ReactNode
}

const tabbable = 'a[href], button, input, select, textarea, iframe, summary, [tabindex]'

/** A host's own dialog listens for these on the document, to close itself or take focus back. */
const contained = [
  'pointerdown',
  'mousedown',
  'touchstart',
  'click',
  'focusin',
  'focusout',
  'keydown',
  'wheel',
  'touchmove',
]

/** A native modal dialog lets Tab leave for the browser's own controls. */
function wrapFocus(event: KeyboardEvent<HTMLDialogElement>): void {
  if (event.key !== 'Tab') return
  const stops = [...event.currentTarget.querySelectorAll<HTMLElement>(tabbable)].filter(
    (element) => element.tabIndex >= 0 && !element.matches(':disabled') && element.offsetParent,
  )
  const from = event.target as HTMLElement
  const direction = event.shiftKey
    ? Node.DOCUMENT_POSITION_PRECEDING
    : Node.DOCUMENT_POSITION_FOLLOWING
  if (stops.some((stop) => from.compareDocumentPosition(stop) & direction)) return
  event.preventDefault()
  stops.at(event.shiftKey ? -1 : 0)?.focus()
}

export function Dialog({ labelledBy, onDismiss, children, ...theme }: DialogProps): ReactElement {
  // A fresh element outside the app's root, since a host dialog may have hidden that from screen readers.
  const [container] = useState(() => document.createElement('div'))
  const dialog = useRef<HTMLDialogElement>(null)
  const anchor = useRef<HTMLTemplateElement>(null)
  const opener = useRef<HTMLElement | null>(null)
  const focused = useRef<HTMLElement | null>(null)
  const pressedBackdrop = useRef(false)
  const dismiss = useRef(onDismiss)
  dismiss.current = onDismiss

  useLayoutEffect(() => {
    const element = dialog.current as HTMLDialogElement
    opener.current ??= focusedElement()
    const contain = (event: Event): void => event.stopPropagation()
    // On the window and capturing, to come before a host dialog's listener on the document.
    const onEscape = (event: globalThis.KeyboardEvent): void => {
      if (event.key !== 'Escape' || event.isComposing) return
      event.preventDefault()
      event.stopPropagation()
      dismiss.current()
    }
    for (const name of contained) container.addEventListener(name, contain, { passive: true })
    window.addEventListener('keydown', onEscape, true)
    placeDialog(container, element, anchor.current as Node)
    const stopFollowing = followScreen(element)
    // StrictMode and Suspense run this again on an open dialog, where the visitor may have moved on.
    const target = element.contains(focused.current)
      ? focused.current
      : (element.querySelector<HTMLElement>('[data-autofocus]') ??
        element.querySelector<HTMLElement>('.lk-title'))
    // Opening moves focus, and a second move would cost a second pass over the styles.
    if (target) target.autofocus = true
    element.showModal()
    target?.focus({ preventScroll: true })
    return () => {
      focused.current = focusedElement()
      stopFollowing()
      for (const name of contained) container.removeEventListener(name, contain)
      window.removeEventListener('keydown', onEscape, true)
      // In this order, or closing would work out the styles of all that is about to go.
      container.remove()
      element.close()
      // A tick later, since React puts focus back where it was once it has committed.
      queueMicrotask(() => container.isConnected || opener.current?.focus?.())
    }
  }, [container])

  const portal = createPortal(
    <dialog
      ref={dialog}
      {...themeAttributes('lk-dialog', theme)}
      aria-labelledby={labelledBy}
      onKeyDown={wrapFocus}
      onCancel={(event) => {
        event.preventDefault()
        onDismiss()
      }}
      // Android's back gesture, repeated, closes a dialog whatever `cancel` said.
      onClose={({ currentTarget }) => {
        if (currentTarget.isConnected && !currentTarget.open) currentTarget.showModal()
      }}
      // A drag that starts on the card and ends outside it is a text selection, not a dismissal.
      onPointerDown={(event) => {
        pressedBackdrop.current = event.target === event.currentTarget
      }}
      onClick={(event) => {
        // Nor is the second half of the double click that opened it.
        if (pressedBackdrop.current && event.target === event.currentTarget && event.detail < 2)
          onDismiss()
      }}
    >
      {children}
    </dialog>,
    container,
  )
  return (
    <>
      <template ref={anchor} hidden />
      {portal}
    </>
  )
}
