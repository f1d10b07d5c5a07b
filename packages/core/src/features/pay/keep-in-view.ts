import { parseCaipNetworkId } from '../../base/parse-caip.ts'
import type { Context } from '../../kernel/context.ts'
import type { Bill } from './request.ts'

interface PayView {
  isShown(): boolean
  close(): void
  stop(): void
}

/**
 * Opens the Pay view and brings it back after connecting, signing in or leaving an unsupported
 * network, each of which closes the modal. `onLeave` hears when the visitor leaves it themselves.
 */
export function keepInView(
  { state, events, modal }: Context,
  bill: Bill,
  onLeave: () => void,
): PayView {
  const { namespace } = parseCaipNetworkId(bill.networkId)
  const has = (...views: string[]): boolean =>
    state.navigation.stack.some(({ view }) => views.includes(view))
  const show = (): void => modal.open({ route: { view: 'Pay' } })
  let interrupted = false
  let timer: ReturnType<typeof setTimeout> | undefined

  function settle(): void {
    if (has('SIWXSignMessage', 'UnsupportedChain')) interrupted = true
    else if (has('Pay')) interrupted = false
    else if (interrupted && state.accounts[namespace]?.status === 'connected') show()
    else onLeave()
  }

  // A connection closes the modal before anyone else hears of it, so judge once all have spoken.
  const later = (): void => {
    clearTimeout(timer)
    timer = setTimeout(settle)
  }
  show()
  const stops = [
    events.on('navigate', later),
    events.on('connect', () => {
      interrupted = true
      later()
    }),
  ]
  return {
    isShown: () => has('Pay'),
    close: () => void (has('Pay') && modal.close({ force: true })),
    stop() {
      clearTimeout(timer)
      for (const stop of stops) stop()
    },
  }
}
