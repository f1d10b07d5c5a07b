import type { CaipNetworkId, Namespace, Network } from '@latchkey/core'
import { chooseNetwork, enterChain } from '@latchkey/core/internal'
import { useCore } from '../provider/context.ts'

interface Connecting {
  /** Shows the wallets of one chain, or of all. */
  offerWallets(namespace: Namespace | undefined): void
  chooseNetwork(network: Network): void
  /** Moves to a network whose chain has no wallet yet. */
  enterChain(network: Network): void
  describeNetwork(networkId: CaipNetworkId): Network
}

/** What the views that pick an account or a network do. */
export function useConnecting(): Connecting {
  const core = useCore()
  return {
    offerWallets(namespace) {
      core.state.modal.namespace = namespace
      core.navigation.push({ view: 'Connect' })
    },
    chooseNetwork: (network) => chooseNetwork(core, network),
    enterChain: (network) => enterChain(core, network),
    describeNetwork: core.networks.describe,
  }
}
