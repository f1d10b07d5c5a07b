import type { Namespace } from '../../base/caip.ts'
import type { Context } from '../context.ts'
import type { Route } from './views.ts'

export interface Modal {
  open(params?: { route?: Route | undefined; namespace?: Namespace | undefined }): void
  /** Shakes instead while a guard objects, unless forced. */
  close(params?: { force?: boolean }): void
  backOrClose(): void
  canClose(): boolean
  /** `mayClose` is asked before each close. Gives the function that removes it. */
  guard(mayClose: () => boolean): () => void
  /** The first view when none is asked for. */
  home(namespace?: Namespace): Route
}

type Dependencies = Pick<Context, 'config' | 'state' | 'events' | 'navigation' | 'networks'>

export function createModal(dependencies: Dependencies): Modal {
  const { config, state, events, navigation, networks } = dependencies
  const { adapters, connectors } = config.options
  const onlyPairs = !adapters?.length && connectors?.every(({ pairing }) => pairing)
  const guards = new Set<() => boolean>()
  const canClose = (): boolean => [...guards].every((mayClose) => mayClose())
  const isConnected = (namespace = state.activeNamespace): boolean =>
    state.accounts[namespace]?.status === 'connected'

  function home(namespace?: Namespace): Route {
    // An inline modal is always showing, and must not pair before anyone asks.
    if (!isConnected(namespace))
      return { view: onlyPairs && !state.modal.inline ? 'ConnectingWalletConnectBasic' : 'Connect' }
    return { view: networks.mustSwitch(namespace) ? 'UnsupportedChain' : 'Account' }
  }

  function setOpen(open: boolean): void {
    if (state.modal.open === open) return
    state.modal.open = open
    events.emit('modal', { open })
  }

  function close({ force = false } = {}): void {
    if (!force && !canClose()) return void state.modal.shakes++
    state.modal.namespace = undefined
    events.emit('close', undefined)
    navigation.reset(state.modal.inline ? home() : { view: 'Connect' })
    setOpen(false)
  }

  return {
    home,
    close,
    canClose,
    open({ route, namespace } = {}) {
      // The view that a guard holds cannot be swapped for one that closes.
      if (state.modal.open && !canClose() && !route) return
      const connected = isConnected(namespace)
      if (namespace && connected) networks.activate(namespace)
      state.modal.namespace = namespace
      const goesHome =
        !route || route.view === 'Account' || (route.view === 'Connect' && !connected)
      navigation.reset(goesHome ? home(namespace) : route)
      setOpen(true)
    },
    backOrClose: () => (state.navigation.stack.length > 1 ? navigation.back() : close()),
    guard(mayClose) {
      guards.add(mayClose)
      return () => void guards.delete(mayClose)
    },
  }
}
