// A page translator swaps text nodes for nodes of its own. React goes on using the ones it made: its
// updates are lost, so that an old amount stays on screen, and its next removal throws.

/** An amount, a code, an address in full or shortened, or an email address. */
const figure = /\p{Nd}|\w[…@]\w/u

/** React leaves this on every node that it keeps hold of. */
const isReacts = (node: Node): boolean =>
  Object.keys(node).some((key) => key.startsWith('__reactFiber'))

/** Marks what must read the same in every language. Says whether the mark is new. */
function protect(element: HTMLElement | null, text: string | null): boolean {
  if (!element?.translate || !(element.localName === 'bdi' || figure.test(text ?? ''))) return false
  element.translate = false
  return true
}

function protectAll(root: Node): void {
  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT)
  for (let node: Node | null = root; node; node = texts.nextNode())
    if (node instanceof Text) protect(node.parentElement, node.data)
}

/** A node that a translator took out, and what stood on either side. */
type Loss = [node: Node, previous: Node | null, next: Node | null]

/** What was taken from each element that also gained a node which is not React's. */
function findLosses(records: MutationRecord[]): [HTMLElement, Loss[]][] {
  const taken = new Map<Node, Loss[]>()
  const rewritten = new Set<Node>()
  for (const { target, addedNodes, removedNodes, previousSibling, nextSibling } of records) {
    const losses = taken.get(target) ?? []
    for (const node of removedNodes)
      if (node instanceof Text || isReacts(node)) losses.push([node, previousSibling, nextSibling])
    taken.set(target, losses)
    for (const node of addedNodes)
      if (!isReacts(node)) rewritten.add(target)
      // React removes before it adds, so what went until now was its own doing.
      else if (!losses.some(([lost]) => lost === node)) losses.length = 0
  }
  return [...rewritten].map((parent) => [parent as HTMLElement, taken.get(parent) ?? []])
}

function putBack(parent: Node, losses: Loss[]): void {
  const foreign = [...parent.childNodes].filter((node) => !isReacts(node))
  for (const [node, previous, next] of losses.toReversed()) {
    const beside = previous ? previous.nextSibling : parent.firstChild
    const moved = previous && previous.parentNode !== parent
    const before = !moved ? beside : next?.parentNode === parent ? next : null
    if (before !== node) parent.insertBefore(node, before)
  }
  for (const node of foreign) node.remove()
}

/**
 * Lets a translator work on everything in `root` but its `<bdi>` elements and any text with a figure
 * in it. An element gets its own text back whenever React needs that, and the translator then does it
 * again. Gives the function that stops this.
 */
export function allowTranslation(root: HTMLElement): () => void {
  const lost = new WeakMap<Node, Loss[]>()
  const formerParent = new WeakMap<Node, Node>()
  const observer = new MutationObserver(review)

  function restore(parent: Node): void {
    const losses = lost.get(parent)
    if (!losses) return
    lost.delete(parent)
    putBack(parent, losses)
  }

  /** Restores `parent` first when it is asked about a child that it no longer has. */
  function forgive<Result>(parent: Node, child: Node | null, change: () => Result): Result {
    if (!child || child.parentNode === parent) return change()
    review(observer.takeRecords())
    restore(parent)
    const result = change()
    // Reviewed apart, so that it is not taken for part of the translator's next round.
    review(observer.takeRecords())
    return result
  }

  function remember(parent: HTMLElement, losses: Loss[]): void {
    lost.set(parent, [...(lost.get(parent) ?? []), ...losses])
    for (const [node] of losses) {
      formerParent.set(node, parent)
      observer.observe(node, { characterData: true })
    }
    const { insertBefore, removeChild } = Node.prototype
    Object.assign(parent, {
      removeChild: (child: Node) => forgive(parent, child, () => removeChild.call(parent, child)),
      insertBefore: (node: Node, child: Node | null) =>
        forgive(parent, child, () => insertBefore.call(parent, node, child)),
    })
  }

  function review(records: MutationRecord[]): void {
    for (const [parent, losses] of findLosses(records)) {
      // Text that is alone in its element is safe: React overwrites whatever it finds there.
      const held = losses.filter(([node]) => isReacts(node))
      if (held.length) remember(parent, held)
      // A translator that was quicker than the mark is undone, once.
      const texts = held.length ? held : losses.slice(-1)
      if (!texts.some(([node]) => protect(parent, node.nodeValue))) continue
      if (held.length) restore(parent)
      else if (parent.firstElementChild) parent.replaceChildren(...texts.map(([node]) => node))
    }
    for (const { type, target, addedNodes } of records) {
      for (const node of addedNodes) protectAll(node)
      if (type !== 'characterData') continue
      const parent = formerParent.get(target)
      if (parent && target.parentNode !== parent) restore(parent)
      protectAll(target)
    }
  }

  protectAll(root)
  observer.observe(root, { subtree: true, childList: true, characterData: true })
  return () => observer.disconnect()
}
