import type { Namespace } from '../../base/caip.ts'
import type { Connector, ConnectorInfo } from '../../contracts/connector.ts'
import type { Config } from '../config.ts'
import { imageOf } from '../image.ts'
import type { State } from '../state.ts'

/** The connector objects. State holds only their descriptions, so that it stays plain data. */
export interface Connectors {
  all(): Connector[]
  find(id: string | undefined, namespace: Namespace): Connector | undefined
  setDiscovered(namespace: Namespace, connectors: readonly Connector[]): void
}

/** Wallet Standard has no rdns, so the name is all that ties a wallet's chains together. */
export function walletKey({ name }: Pick<ConnectorInfo, 'name'>): string {
  return name.toLowerCase().replace(/ wallet$|\s/g, '')
}

export function createConnectors(config: Config, state: State): Connectors {
  const discovered = new Map<Namespace, readonly Connector[]>()
  const all = (): Connector[] => [
    ...(config.options.connectors ?? []),
    ...[...config.adapters.keys()].flatMap((namespace) => discovered.get(namespace) ?? []),
  ]

  function publish(): void {
    const next = all()
      .map(({ id, name, type, namespaces, imageUrl, imageId, explorerId, rdns }) => ({
        id,
        name,
        type,
        namespaces: namespaces.filter((namespace) => config.adapters.has(namespace)),
        imageUrl: imageOf(config.options, 'getWalletImage', { imageUrl, imageId }),
        imageId,
        explorerId,
        rdns,
      }))
      .filter((info) => info.namespaces.length)
    if (JSON.stringify(next) !== JSON.stringify(state.connectors)) state.connectors = next
  }
  publish()

  return {
    all,
    find: (id, namespace) =>
      all().find((connector) => connector.id === id && connector.namespaces.includes(namespace)),
    setDiscovered(namespace, connectors) {
      discovered.set(namespace, connectors)
      publish()
    },
  }
}
