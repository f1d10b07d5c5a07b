import type { Network } from '../../contracts/network.ts'
import type { Context } from '../context.ts'
import { switchNetwork } from './switch-network.ts'

/**
 * Moves to a network whose chain has no wallet yet, and offers that chain's wallets. A visitor who
 * backs out returns to the wallet that was in front.
 */
export async function enterChain(context: Context, network: Network): Promise<void> {
  const { state, events, navigation, networks, modal } = context
  const namespace = network.chainNamespace
  const before = { active: state.activeNamespace, filter: state.modal.namespace }
  await switchNetwork(context, { network })
  state.modal.namespace = namespace
  navigation.replace({ view: 'Connect' })

  const stop = events.on('navigate', () => {
    // Closing resets to Connect too, but clears the filter first.
    const filtered = state.modal.namespace === namespace
    if (filtered && state.navigation.stack.some(({ view }) => view === 'Connect')) return
    stop()
    if (state.accounts[namespace]?.status === 'connected') return
    if (filtered) state.modal.namespace = before.filter
    if (
      state.activeNamespace !== namespace ||
      state.accounts[before.active]?.status !== 'connected'
    )
      return
    networks.activate(before.active)
    if (state.modal.inline && !filtered) navigation.reset(modal.home())
  })
}
