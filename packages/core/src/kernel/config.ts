import { development } from '#mode'
import type { Namespace } from '../base/caip.ts'
import { LatchkeyError } from '../base/error.ts'
import type { ChainAdapter } from '../contracts/adapter.ts'
import { defineNetwork, type Network } from '../contracts/network.ts'
import { mistakesIn } from './check-options.ts'
import type { LatchkeyOptions } from './options.ts'

/** The options, checked and resolved. */
export interface Config {
  readonly options: LatchkeyOptions
  readonly networks: readonly Network[]
  readonly defaultNetwork: Network
  /** One for each namespace in `networks`. */
  readonly adapters: ReadonlyMap<Namespace, ChainAdapter>
}

function refuse(message: string): never {
  throw new LatchkeyError('INVALID_CONFIG', `createLatchkey: ${message}`)
}

/** In production it refuses only what may differ from development, such as a list made from the environment. */
export function resolveConfig(options: LatchkeyOptions): Config {
  if (development) for (const mistake of mistakesIn(options)) refuse(mistake)
  if (options.features?.legalCheckbox && !options.termsUrl && !options.privacyUrl)
    refuse('`features.legalCheckbox` has nothing to accept. Pass `termsUrl` or `privacyUrl`.')

  const networks = options.networks.map(defineNetwork)
  const adapters = new Map<Namespace, ChainAdapter>()
  for (const { chainNamespace: namespace, name } of networks)
    adapters.set(
      namespace,
      adapters.get(namespace) ??
        options.adapters?.find((adapter) => adapter.namespace === namespace) ??
        options.connectors
          ?.find((connector) => connector.createAdapter && connector.namespaces.includes(namespace))
          ?.createAdapter?.(namespace) ??
        refuse(`no adapter or connector serves ${name}`),
    )

  const defaultId = options.defaultNetwork && defineNetwork(options.defaultNetwork).caipNetworkId
  const defaultNetwork =
    networks.find((network) => !defaultId || network.caipNetworkId === defaultId) ??
    refuse(
      defaultId ? '`defaultNetwork` is not in `networks`. Add it there.' : '`networks` is empty',
    )
  return { options, networks, defaultNetwork, adapters }
}
