// A page has one registry of custom elements, so this state is the module's too.

export interface Placed {
  element: HTMLElement
  key: string
}

const listeners = new Set<() => void>()
let placed: readonly Placed[] = []
let made = 0

function update(next: readonly Placed[]): void {
  placed = next
  for (const listener of listeners) listener()
}

/** The class is made late, because a server that imports this file has no `HTMLElement`. */
function define(name: string): void {
  customElements.define(
    name,
    class extends HTMLElement {
      static observedAttributes = ['label', 'namespace', 'disabled']
      readonly #key = `${made++}`
      connectedCallback(): void {
        update([...placed, { element: this, key: this.#key }])
      }
      disconnectedCallback(): void {
        update(placed.filter(({ element }) => element !== this))
      }
      attributeChangedCallback(): void {
        update([...placed])
      }
    },
  )
}

/** Our elements that are on the page. The first subscriber defines them. */
export const watchElements = {
  get: (): readonly Placed[] => placed,
  subscribe(listener: () => void): () => void {
    listeners.add(listener)
    for (const name of ['latchkey-button', 'latchkey-network-button'])
      if (!customElements.get(name)) define(name)
    return () => void listeners.delete(listener)
  },
}
