import type { LatchkeyError } from '../../base/error.ts'
import { networkMessages } from '../../base/messages/networks.ts'
import { translate } from '../../base/messages/translate.ts'
import type { Network } from '../../contracts/network.ts'
import type { Context } from '../context.ts'
import { describeError } from '../feedback/describe-error.ts'
import { toastsOf } from '../feedback/toasts.ts'
import { switchNetwork } from './switch-network.ts'

function explain(context: Context, network: Network, error: LatchkeyError): string {
  const { state, networks } = context
  const namespace = network.chainNamespace
  if (error.code === 'USER_REJECTED')
    return translate(context, networkMessages, 'networks.switch.declined', {
      network: networks.current(namespace).name,
    })
  // Such a wallet may have no network list of its own in which to change it.
  if (
    error.code === 'SWITCH_FAILED' &&
    state.accounts[namespace]?.approvedNetworkIds?.includes(network.caipNetworkId) === false
  )
    return translate(context, networkMessages, 'networks.switch.unavailable', {
      network: network.name,
    })
  return describeError(context, error)
}

/** What the modal does when a visitor picks a network. Leaving the waiting view cancels it. */
export async function chooseNetwork(context: Context, network: Network): Promise<void> {
  const { state, events, navigation, networks, modal } = context
  const { chainNamespace: namespace, caipNetworkId: networkId } = network
  if (networkId === networks.current().caipNetworkId) return

  const connected = state.accounts[namespace]?.status === 'connected'
  if (namespace !== state.activeNamespace && !connected)
    return navigation.push({ view: 'SwitchActiveChain', params: { networkId } })

  const depth = state.navigation.stack.length
  navigation.push({ view: 'SwitchNetwork', params: { networkId } })
  const left = new AbortController()
  const stop = events.on('navigate', ({ to }) => {
    // A view pushed on top, such as an approval, is part of the switch.
    if (!state.navigation.stack.some((route) => route.view === 'SwitchNetwork')) left.abort(to.view)
  })
  try {
    await switchNetwork(context, { network, signal: left.signal })
    if (left.signal.aborted) return
    if (depth > 1) navigation.backTo(depth - 2)
    else modal.close()
  } catch (error) {
    if (left.signal.aborted) return
    navigation.backTo(depth - 1)
    toastsOf(context).show({
      variant: 'error',
      message: explain(context, network, error as LatchkeyError),
    })
  } finally {
    stop()
  }
}
