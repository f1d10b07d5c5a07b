import { isNamespace, type Namespace } from '../base/caip.ts'
import { defineNetwork } from '../contracts/network.ts'
import type { LatchkeyOptions } from './options.ts'

const adapterNames: Partial<Record<Namespace, string>> = {
  eip155: 'wagmiAdapter({ config }) or ethersAdapter()',
  solana: 'solanaAdapter()',
  bip122: 'bitcoinAdapter()',
}

function* networkMistakes({ networks }: LatchkeyOptions): Generator<string> {
  if (!Array.isArray(networks) || !networks.length)
    yield "`networks` is empty. Pass at least one, such as mainnet from '@latchkey/core/networks'."
  const seen = new Set<string>()
  for (const [index, input] of networks.entries()) {
    if (input?.id === undefined || !input.name || !input.nativeCurrency || !input.rpcUrls?.default)
      yield `networks[${index}] needs id, name, nativeCurrency and rpcUrls. Pass a network object.`
    const { chainNamespace, caipNetworkId, id, name } = defineNetwork(input)
    if (!isNamespace(chainNamespace) || (chainNamespace === 'eip155' && !/^\d+$/.test(`${id}`)))
      yield `${name} has the id ${caipNetworkId}. Give it a known chainNamespace or a chain id.`
    if (seen.has(caipNetworkId)) yield `${caipNetworkId} is in \`networks\` twice. Remove one.`
    seen.add(caipNetworkId)
  }
}

function* adapterMistakes(options: LatchkeyOptions): Generator<string> {
  const { adapters = [], connectors = [] } = options
  for (const key of ['adapters', 'connectors'] as const)
    if (options[key]?.some((item) => typeof item !== 'object'))
      yield `\`${key}\` holds a function. Call it, and pass what it returns.`
  const networks = options.networks.map(defineNetwork)
  for (const { chainNamespace, name } of networks) {
    const [own, second] = adapters.filter(({ namespace }) => namespace === chainNamespace)
    if (second) yield `\`adapters\` has two for ${chainNamespace}. Keep one.`
    const fix = adapterNames[chainNamespace]
    if (!own && !connectors.some((c) => c.createAdapter && c.namespaces.includes(chainNamespace)))
      yield `no adapter or connector serves ${name} (${chainNamespace}). Add ${
        fix ? `${fix} to \`adapters\`` : 'walletConnect() to `connectors`'
      }, or remove it from \`networks\`.`
  }
  for (const { namespace, type } of adapters)
    if (!networks.some(({ chainNamespace }) => chainNamespace === namespace))
      yield `the ${type} adapter has no network. Add one for ${namespace} to \`networks\`.`
}

/** What is wrong with the options, each with its fix. Take the first alone: the rest assume it mended. */
export function* mistakesIn(options: LatchkeyOptions): Generator<string> {
  yield* networkMistakes(options ?? {})
  if (!options.metadata?.name) yield '`metadata` is missing. Pass { name, url } of your app.'
  yield* adapterMistakes(options)
}
