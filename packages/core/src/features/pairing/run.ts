import { LatchkeyError, toLatchkeyError } from '../../base/error.ts'
import { linkedController } from '../../base/wait.ts'
import type { PairingHost, PairingRun } from '../../contracts/pairing.ts'
import type { Context } from '../../kernel/context.ts'
import { rememberListing } from '../directory/recent.ts'
import { onLeavingPairing, showsPairing, startPairing } from './start.ts'

export function beginPairing(
  context: Context,
  connectorId: string,
  { namespace, inModal, signal }: Parameters<PairingHost['begin']>[0],
): PairingRun {
  const { state, modal, navigation, connect, storage } = context
  const controller = linkedController(signal)
  const chosenInModal = showsPairing(context)
  let over = false

  // Set first, so that the view does not start a pairing of its own.
  state.pairing = {}
  if (state.attempt?.status === 'failed') state.attempt = undefined
  if (inModal && !chosenInModal)
    modal.open({ route: { view: 'ConnectingWalletConnect' }, namespace })

  const stopWatching = onLeavingPairing(context, () => {
    if (!inModal && !chosenInModal) return
    if (state.attempt?.connectorId === connectorId) connect.cancel()
    controller.abort(new LatchkeyError('USER_REJECTED', 'User rejected the pairing'))
  })

  function end(): void {
    if (over) return
    over = true
    stopWatching()
    state.pairing = undefined
  }
  controller.signal.addEventListener('abort', end)

  return {
    signal: controller.signal,
    anyNamespace: chosenInModal && !state.modal.namespace,
    continueOn: (other) => startPairing(context, other),
    show(next) {
      if (!over) state.pairing = { ...next, link: state.pairing?.link }
    },
    approved() {
      const route = navigation.current()
      const wallet = route.view === 'ConnectingWalletConnect' ? route.params?.wallet : undefined
      const link = state.pairing?.link
      if (wallet) rememberListing(storage, wallet)
      end()
      // In the modal, a visitor may tap one wallet and then scan with another.
      return link && (!showsPairing(context) || link.name === wallet?.name)
        ? { ...link }
        : undefined
    },
    fail(cause) {
      // Core records the failure of its own attempts, but not of one that wagmi began.
      if (!over)
        state.attempt ??= {
          connectorId,
          namespace,
          status: 'failed',
          error: toLatchkeyError(cause),
        }
      end()
    },
  }
}
