import type { Latchkey } from '@latchkey/core'
import { contextOf } from '@latchkey/core/internal'
import { LatchkeyProvider } from '@latchkey/react'
import { createRoot } from 'react-dom/client'
import { Elements } from './elements.tsx'

/** The options of `mountLatchkey`. */
export interface MountOptions {
  /** Where the modal's own node goes. Default: `document.body`. */
  container?: Element | DocumentFragment | undefined
}

let unmountEarlier: (() => void) | undefined

/**
 * Gives the page's `<latchkey-button>` and `<latchkey-network-button>` elements their client, and
 * mounts the modal. Call it in the browser. A second call replaces the first.
 *
 * @returns A function that empties the elements and removes the modal.
 * @example
 * mountLatchkey(createLatchkey({ metadata, networks: [mainnet], adapters: [ethersAdapter()] }))
 */
export function mountLatchkey(client: Latchkey, { container }: MountOptions = {}): () => void {
  // Refuses anything but a client here, where the caller sees it, and not while rendering.
  contextOf(client)
  unmountEarlier?.()
  const node = (container ?? document.body).appendChild(document.createElement('div'))
  const root = createRoot(node)
  root.render(
    <LatchkeyProvider client={client}>
      <Elements />
    </LatchkeyProvider>,
  )
  unmountEarlier = () => {
    root.unmount()
    node.remove()
  }
  return unmountEarlier
}
