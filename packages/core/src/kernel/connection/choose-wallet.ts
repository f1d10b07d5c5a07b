import type { Namespace } from '../../base/caip.ts'
import type { Context } from '../context.ts'
import type { Route } from '../modal/views.ts'
import type { Wallet } from './list-wallets.ts'

export function mayConnect({ config, state }: Pick<Context, 'config' | 'state'>): boolean {
  return !config.options.features?.legalCheckbox || state.modal.legalAccepted
}

/** Connects behind a waiting view, which shows the outcome. Leaving that view cancels it. */
export function connectInView(
  context: Context,
  route: Route,
  request: { connectorId: string; namespace: Namespace },
): void {
  const { state, events, navigation, modal, connect } = context
  navigation.push(route)
  // A wallet that has gone starts no attempt, which would leave the last failure showing.
  if (state.attempt?.status === 'failed') state.attempt = undefined
  const left = new AbortController()
  const stop = events.on('navigate', () => {
    if (!state.navigation.stack.some(({ view }) => view === route.view)) left.abort()
  })
  connect
    .run({ ...request, signal: left.signal })
    .then(
      // Reached with the view still up only when that wallet was already connected.
      () => navigation.current().view === route.view && modal.close(),
      (error) => {
        if (!left.signal.aborted) state.attempt ??= { ...request, status: 'failed', error }
      },
    )
    .finally(stop)
}

/** What the modal does when a visitor picks a row. */
export function chooseWallet(context: Context, wallet: Wallet, chosen?: Namespace): void {
  if (!mayConnect(context)) return
  const { activeNamespace } = context.state
  const [first = activeNamespace, second] = wallet.namespaces
  const connector = context.connectors.find(wallet.id, first)
  if (connector?.pairing) {
    context.navigation.push({ view: 'ConnectingWalletConnect' })
    return
  }
  if (!chosen && second && !connector?.sharedConnection) {
    context.navigation.push({ view: 'ChooseChain', params: { walletId: wallet.id } })
    return
  }
  const namespace =
    chosen ?? (wallet.namespaces.includes(activeNamespace) ? activeNamespace : first)
  const params = { connectorId: wallet.id, namespace }
  connectInView(context, { view: 'ConnectingExternal', params }, params)
}
