import type { Namespace } from '@latchkey/core'
import { ConnectButton, NetworkButton } from '@latchkey/react'
import { type ReactElement, useSyncExternalStore } from 'react'
import { createPortal } from 'react-dom'
import { type Placed, watchElements } from './registry.ts'

function Content({ element }: Placed): ReactElement {
  const props = {
    namespace: (element.getAttribute('namespace') || undefined) as Namespace | undefined,
    // Vue and Svelte write a false binding on a custom element as that word.
    disabled: (element.getAttribute('disabled') ?? 'false') !== 'false',
  }
  if (element.localName === 'latchkey-network-button') return <NetworkButton {...props} />
  return <ConnectButton {...props} label={element.getAttribute('label') ?? undefined} />
}

/** Draws React's own buttons into each of our elements on the page. */
export function Elements(): ReactElement {
  const placed = useSyncExternalStore(watchElements.subscribe, watchElements.get)
  return <>{placed.map((one) => createPortal(<Content {...one} />, one.element, one.key))}</>
}
