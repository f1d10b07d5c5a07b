import { isNamespace, type Namespace } from '../base/caip.ts'
import { LatchkeyError } from '../base/error.ts'
import type { ChainAdapter } from '../contracts/adapter.ts'
import { defineNetwork, type Network } from '../contracts/network.ts'
import type { LatchkeyOptions } from './options.ts'

/** The options, checked and resolved. */
export interface Config {
  readonly options: LatchkeyOptions
  readonly networks: readonly Network[]
  readonly defaultNetwork: Network
  /** One for each namespace in `networks`. */
  readonly adapters: ReadonlyMap<Namespace, ChainAdapter>
}

const adapterNames: Partial<Record<Namespace, string>> = {
  eip155: 'wagmiAdapter({ config }) or ethersAdapter()',
  solana: 'solanaAdapter()',
  bip122: 'bitcoinAdapter()',
}

function refuse(message: string): never {
  throw new LatchkeyError('INVALID_CONFIG', `createLatchkey: ${message}`)
}

function resolveNetworks({ networks }: LatchkeyOptions): Network[] {
  if (!Array.isArray(networks) || !networks.length)
    refuse(
      "`networks` is empty. Pass at least one, such as mainnet from '@latchkey/core/networks'.",
    )
  const seen = new Set<string>()
  return networks.map((input, index) => {
    if (input?.id === undefined || !input.name || !input.nativeCurrency || !input.rpcUrls?.default)
      refuse(
        `networks[${index}] needs id, name, nativeCurrency and rpcUrls. Pass a network object.`,
      )
    const network = defineNetwork(input)
    const { chainNamespace, caipNetworkId, id, name } = network
    if (!isNamespace(chainNamespace) || (chainNamespace === 'eip155' && !/^\d+$/.test(`${id}`)))
      refuse(`${name} has the id ${caipNetworkId}. Give it a known chainNamespace or a chain id.`)
    if (seen.has(caipNetworkId)) refuse(`${caipNetworkId} is in \`networks\` twice. Remove one.`)
    seen.add(caipNetworkId)
    return network
  })
}

function resolveAdapter(options: LatchkeyOptions, { chainNamespace, name }: Network): ChainAdapter {
  const [own, second] = options.adapters?.filter((a) => a.namespace === chainNamespace) ?? []
  if (second) refuse(`\`adapters\` has two for ${chainNamespace}. Keep one.`)
  const fix = adapterNames[chainNamespace]
  return (
    own ??
    options.connectors
      ?.find(
        (connector) => connector.createAdapter && connector.namespaces.includes(chainNamespace),
      )
      ?.createAdapter?.(chainNamespace) ??
    refuse(
      `no adapter or connector serves ${name} (${chainNamespace}). Add ${
        fix ? `${fix} to \`adapters\`` : 'walletConnect() to `connectors`'
      }, or remove it from \`networks\`.`,
    )
  )
}

export function resolveConfig(options: LatchkeyOptions): Config {
  const networks = resolveNetworks(options ?? {})
  if (!options.metadata?.name) refuse('`metadata` is missing. Pass { name, url } of your app.')
  for (const key of ['adapters', 'connectors'] as const)
    if (options[key]?.some((item) => typeof item !== 'object'))
      refuse(`\`${key}\` holds a function. Call it, and pass what it returns.`)
  if (options.features?.legalCheckbox && !options.termsUrl && !options.privacyUrl)
    refuse('`features.legalCheckbox` has nothing to accept. Pass `termsUrl` or `privacyUrl`.')

  const adapters = new Map<Namespace, ChainAdapter>()
  for (const network of networks)
    if (!adapters.has(network.chainNamespace))
      adapters.set(network.chainNamespace, resolveAdapter(options, network))
  for (const { namespace, type } of options.adapters ?? [])
    if (!adapters.has(namespace))
      refuse(`the ${type} adapter has no network. Add one for ${namespace} to \`networks\`.`)

  const defaultId = options.defaultNetwork && defineNetwork(options.defaultNetwork).caipNetworkId
  const defaultNetwork =
    networks.find((network) => !defaultId || network.caipNetworkId === defaultId) ??
    refuse('`defaultNetwork` is not in `networks`. Add it there.')
  return { options, networks, defaultNetwork, adapters }
}
