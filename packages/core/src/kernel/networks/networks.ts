import type { CaipNetworkId, Namespace } from '../../base/caip.ts'
import { buttonMessages } from '../../base/messages/buttons.ts'
import { updateSession } from '../../base/storage/session.ts'
import { defineNetwork, type Network, type NetworkInput } from '../../contracts/network.ts'
import type { Config } from '../config.ts'
import type { Context } from '../context.ts'
import type { LatchkeyState } from '../state.ts'

/** A network, its CAIP-2 id, or its chain id. */
export type NetworkReference = NetworkInput | CaipNetworkId | number

export interface Networks {
  /** One of the app's networks. */
  find(reference: NetworkReference | undefined): Network | undefined
  /** A network that the app does not list comes back as "Unknown Network". */
  describe(networkId: CaipNetworkId): Network
  current(namespace?: Namespace): Network
  /** Whether the visitor has to leave the wallet's network before going on. */
  mustSwitch(namespace?: Namespace, snapshot?: LatchkeyState): boolean
  set(namespace: Namespace, networkId: CaipNetworkId): void
  activate(namespace: Namespace): void
}

type Dependencies = Pick<Context, 'state' | 'events' | 'storage' | 'wording'> & { config: Config }

export function createNetworks(dependencies: Dependencies): Networks {
  const { config, state, events, storage, wording } = dependencies
  let unknown: Network | undefined

  function find(reference: NetworkReference | undefined): Network | undefined {
    const id =
      reference && typeof reference === 'object'
        ? defineNetwork(reference).caipNetworkId
        : reference
    return config.networks.find((network) => network.caipNetworkId === id || network.id === id)
  }

  function describe(networkId: CaipNetworkId): Network {
    const known = find(networkId)
    if (known) return known
    if (unknown?.caipNetworkId === networkId) return unknown
    const [namespace, reference] = networkId.split(':') as [Namespace, string]
    unknown = defineNetwork({
      id: namespace === 'eip155' ? Number(reference) : reference,
      name: wording(buttonMessages, 'button.unknownNetwork'),
      chainNamespace: namespace,
      nativeCurrency: { name: '', symbol: '', decimals: 0 },
      rpcUrls: { default: { http: [] } },
    })
    return unknown
  }

  const announce = (): void =>
    events.emit('network', { networkId: state.networkIds[state.activeNamespace] as CaipNetworkId })

  return {
    find,
    describe,
    current: (namespace = state.activeNamespace) =>
      describe(state.networkIds[namespace] as CaipNetworkId),
    mustSwitch: (namespace, snapshot = state) =>
      !find(snapshot.networkIds[namespace ?? snapshot.activeNamespace]) &&
      !config.options.allowUnsupportedChain &&
      config.options.features?.networkSwitch !== false,
    set(namespace, networkId) {
      if (state.networkIds[namespace] === networkId) return
      state.networkIds[namespace] = networkId
      if (find(networkId))
        updateSession(storage, (session) => {
          session.networkIds[namespace] = networkId
        })
      if (namespace === state.activeNamespace) announce()
    },
    activate(namespace) {
      if (state.activeNamespace === namespace) return
      state.activeNamespace = namespace
      updateSession(storage, (session) => {
        session.activeNamespace = namespace
      })
      announce()
    },
  }
}
