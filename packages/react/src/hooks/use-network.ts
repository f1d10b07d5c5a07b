import type { Network } from '@latchkey/core'
import { useCore, useLatchkeyState } from '../provider/context.ts'
import type { NamespaceParams } from './use-account.ts'

export interface NetworkState {
  /** "Unknown Network" when the wallet is on one that the app does not list. */
  network: Network
  networks: readonly Network[]
  isSupported: boolean
}

/** The current network of the active namespace, or of the one named. */
export function useNetwork({ namespace }: NamespaceParams = {}): NetworkState {
  const { config, networks } = useCore()
  const id = useLatchkeyState(
    ({ networkIds, activeNamespace }) =>
      networkIds[namespace ?? activeNamespace] ?? networkIds[activeNamespace],
  )
  const network = id ? networks.describe(id) : config.defaultNetwork
  return { network, networks: config.networks, isSupported: config.networks.includes(network) }
}
