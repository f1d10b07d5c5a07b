import type { PairingHost } from '../../contracts/pairing.ts'
import type { Context } from '../../kernel/context.ts'
import { safeAppLink } from '../directory/links.ts'

/** How long browsers let a tap open something. */
const tapLife = 5_000

/** Whether the browser let it open. It says nothing about a link to an app's own scheme. */
function openLink(href: string): boolean {
  if (!/^https?:/i.test(href)) return !!window.open(href, '_top')
  // `noopener` would give null for a tab that did open.
  const tab = window.open(href, '_blank')
  if (tab) tab.opener = null
  return !!tab
}

/**
 * Phones drop an app switch that no tap asked for, or send it to the app store. So each switch
 * spends one tap, and a request that has none to spend shows a link to tap.
 */
export function createAppSwitch(context: Context): PairingHost['prepareAppSwitch'] {
  const { state, events, modal, navigation } = context
  let tappedAt = 0
  const onTap = ({ target }: Event): void => {
    // A link has spent its tap already.
    tappedAt = (target as Element).closest?.('a[href]') ? 0 : Date.now()
  }
  if (typeof window !== 'undefined') {
    window.addEventListener('click', onTap, true)
    events.on('destroy', () => window.removeEventListener('click', onTap, true))
  }
  events.on('connect', () => {
    tappedAt = 0
  })

  return (signal) => {
    const tapped = Date.now() - tappedAt < tapLife
    tappedAt = 0
    return (link) => {
      const href = safeAppLink(link.href)
      if (!href || signal.aborted || typeof window === 'undefined') return
      if (tapped && openLink(href)) return
      state.walletPrompt = { name: link.name, href, blocked: tapped }
      if (!state.modal.open && !state.modal.inline) modal.open({ route: { view: 'OpenWallet' } })
      signal.addEventListener('abort', () => {
        if (state.walletPrompt?.href !== href) return
        state.walletPrompt = undefined
        if (navigation.current().view === 'OpenWallet') modal.close({ force: true })
      })
    }
  }
}
