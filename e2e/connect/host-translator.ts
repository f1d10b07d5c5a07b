/**
 * Runs in the page, and treats it as a translator does: each run of text gives way to `<font>`
 * elements, again whenever new text appears. The words stay, so that a test can still find them.
 * `obedient` leaves `translate="no"` alone, as browsers do and some extensions do not.
 */
export function translatePage({ obedient }) {
  function translate() {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT)
    const texts = []
    while (walker.nextNode()) texts.push(walker.currentNode)
    for (const text of texts) {
      const parent = text.parentElement
      if (!parent?.closest('.lk-root') || parent.closest('font, option') || !text.data.trim())
        continue
      if (obedient && !parent.translate) continue
      const font = document.createElement('font')
      const inner = font.appendChild(document.createElement('font'))
      parent.insertBefore(font, text)
      while (font.nextSibling instanceof Text)
        inner.append(parent.removeChild(font.nextSibling).data)
    }
  }
  new MutationObserver(() => document.body && translate()).observe(document, {
    childList: true,
    subtree: true,
    characterData: true,
  })
}
