/** Looks inside shadow roots, where `document.activeElement` stops at their host. */
export function focusedElement(): HTMLElement | null {
  let element = document.activeElement
  while (element?.shadowRoot?.activeElement) element = element.shadowRoot.activeElement
  return element as HTMLElement | null
}

/** Goes where the stylesheet is: the app's own shadow root if that has it, or else the body. */
export function placeDialog(container: HTMLElement, dialog: HTMLElement, inApp: Node): void {
  // It takes no part in the page's layout.
  container.style.cssText = 'all:unset;display:contents'
  const root = inApp.getRootNode()
  if (root instanceof ShadowRoot) {
    root.append(container)
    if (getComputedStyle(dialog).getPropertyValue('--lk-tint')) return
  }
  document.body.append(container)
}

/**
 * Tells the stylesheet which part of the page is on screen. On a phone that is less than all of it
 * when the page is too wide or the keyboard is up. Gives the function that stops it.
 */
export function followScreen(dialog: HTMLElement): () => void {
  const screen = window.visualViewport
  if (!screen) return () => {}
  const place = (): void => {
    const { offsetLeft: left, offsetTop: top, width, height, scale } = screen
    // Someone who zooms in wants to move about the dialog, and not to have it shrink and follow.
    if (scale > 1.01) return
    for (const [name, value] of Object.entries({ left, top, width, height }))
      dialog.style.setProperty(`--lk-screen-${name}`, `${value}px`)
  }
  const events = ['resize', 'scroll']
  place()
  for (const name of events) screen.addEventListener(name, place)
  return () => {
    for (const name of events) screen.removeEventListener(name, place)
  }
}
