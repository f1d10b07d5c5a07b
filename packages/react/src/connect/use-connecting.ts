import type { CaipNetworkId, Namespace, Network, Wallet } from '@latchkey/core'
import { chooseNetwork, chooseWallet, enterChain } from '@latchkey/core/internal'
import { useCore } from '../provider/context.ts'

interface Connecting {
  /** Shows the wallets of one chain, or of all. */
  offerWallets(namespace: Namespace | undefined): void
  chooseWallet(wallet: Wallet, namespace?: Namespace): void
  chooseNetwork(network: Network): void
  /** Moves to a network whose chain has no wallet yet. */
  enterChain(network: Network): void
  describeNetwork(networkId: CaipNetworkId): Network
}

/** What the views that pick a wallet, an account or a network do. */
export function useConnecting(): Connecting {
  const core = useCore()
  return {
    offerWallets(namespace) {
      core.state.modal.namespace = namespace
      core.navigation.push({ view: 'Connect' })
    },
    chooseWallet: (wallet, namespace) => chooseWallet(core, wallet, namespace),
    chooseNetwork: (network) => chooseNetwork(core, network),
    enterChain: (network) => enterChain(core, network),
    describeNetwork: core.networks.describe,
  }
}
