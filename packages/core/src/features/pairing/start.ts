import type { Namespace } from '../../base/caip.ts'
import { mayConnect } from '../../kernel/connection/choose-wallet.ts'
import { disconnect } from '../../kernel/connection/disconnect.ts'
import type { Context } from '../../kernel/context.ts'
import type { ViewName } from '../../kernel/modal/views.ts'
import { pairingTarget } from './target.ts'

const pairingViews: readonly ViewName[] = [
  'ConnectingWalletConnect',
  'ConnectingWalletConnectBasic',
  'AllWallets',
]

export function showsPairing({ state }: Context): boolean {
  return state.navigation.stack.some(({ view }) => pairingViews.includes(view))
}

/** Gives the function that stops watching. */
export function onLeavingPairing(context: Context, listener: () => void): () => void {
  return context.events.on('navigate', () => showsPairing(context) || listener())
}

/** Pairs for the view that is showing. One pairing serves all the pairing views, until the last is left. */
export function startPairing(context: Context, namespace?: Namespace): void {
  const { state, connect, connectors, modal } = context
  const request = pairingTarget(context, namespace)
  if (!request || !mayConnect(context) || !showsPairing(context)) return
  if (state.pairing && !namespace) return
  const left = new AbortController()
  const stop = onLeavingPairing(context, () => left.abort())
  const { connectorId } = request
  const { pairing } = connectors.find(connectorId, request.namespace) ?? {}
  const paired = state.accounts[request.namespace]?.connectorId === connectorId
  const pairingDone =
    paired && pairing?.pairAnother
      ? pairing.pairAnother({ ...request, signal: left.signal }).then(async () => {
          await disconnect(context, request.namespace).catch(() => {})
          return connect.run(request)
        })
      : connect.run({ ...request, signal: left.signal })
  pairingDone
    .then(
      // Reached with a pairing view still up only when the connector was already connected.
      () => showsPairing(context) && modal.close(),
      // The view reads a failure from `state.attempt`.
      () => {},
    )
    .finally(stop)
}
