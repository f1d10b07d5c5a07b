import type { Context } from '../context.ts'

type Dependencies = Pick<Context, 'state' | 'events' | 'navigation' | 'networks' | 'modal'>

/** Keeps the modal on a view that makes sense when a wallet changes, whoever caused it. */
export function followWallet({ state, events, navigation, networks, modal }: Dependencies): void {
  const showing = (): boolean => state.modal.open || state.modal.inline
  const firstView = (): string | undefined => state.navigation.stack[0]?.view

  function checkNetwork(): void {
    const warning = firstView() === 'UnsupportedChain'
    if (networks.mustSwitch()) {
      if (!warning) modal.open({ route: { view: 'UnsupportedChain' } })
    } else if (warning) {
      if (modal.canClose()) modal.close()
    } else if (state.modal.inline && !state.modal.open && !state.navigation.stack[1]) {
      // At rest, an inline modal shows whichever chain is in front.
      if (firstView() !== modal.home().view) navigation.reset(modal.home())
    }
  }

  events.on('connect', ({ account, restored }) => {
    if (account.namespace !== state.activeNamespace) return
    if (!restored) modal.close({ force: true })
    else if (showing() && navigation.current().view === 'Connect' && !state.modal.namespace)
      navigation.reset(modal.home())
    checkNetwork()
  })
  events.on('change', checkNetwork)
  events.on('network', checkNetwork)
  events.on('disconnect', ({ previous }) => {
    if (previous.namespace === state.activeNamespace && showing() && firstView() !== 'Connect')
      modal.close({ force: true })
  })
}
