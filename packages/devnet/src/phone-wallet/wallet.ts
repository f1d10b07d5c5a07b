import { createMemory, type WalletStorage } from '../scripted/memory.ts'
import { createPrompter, type PromptControl } from '../scripted/prompts.ts'
import { answerSignIn } from './authenticate.ts'
import { type Client, startClient, stopClient } from './client.ts'
import { type Signer, signers } from './signers.ts'

/** How a phone test wallet starts out. */
export interface PhoneWalletOptions {
  relayUrl: string
  projectId?: string
  name?: string
  /** Which development account it starts on. */
  account?: number
  /** The CAIP-2 ids that it approves. Default: all that a site asks for. */
  chains?: readonly string[]
  /** Nodes by CAIP-2 id, for sending. On bip122, an Esplora. */
  rpcUrls?: Readonly<Record<string, string>>
  /** Methods to leave out, such as `sendTransfer`. */
  without?: readonly string[]
  /** Signs in as it connects when a site offers that, in the prompt `wc_sessionAuthenticate`. */
  oneStepSignIn?: boolean
  /** Tells sites not to open the wallet's link for each request. */
  disableDeepLink?: boolean
  /** Keeps its sessions across reloads. */
  storage?: WalletStorage
  /** Shows each prompt to a person, in place of the scripted answers. */
  confirm?(prompt: { method: string; params: unknown; site: string }): Promise<boolean>
}

/** A wallet that pairs over WalletConnect, and that a test controls. */
export interface PhoneWallet extends PromptControl {
  /** For what the script does not cover. */
  readonly client: Client
  /** Takes a scanned code. The proposal then arrives as the prompt `wc_sessionPropose`. */
  pair(uri: string): Promise<void>
  address(chainId: string): string
  /** The names of the connected sites. */
  sites(): string[]
  setAccount(index: number): Promise<void>
  /** Moves to an EVM chain, approved or not, and tells the sites. */
  setChain(chainId: number): Promise<void>
  /** Ends every session from the wallet's side. */
  disconnect(): Promise<void>
  stop(): Promise<void>
}

type Namespaces = Parameters<Client['approve']>[0]['namespaces']

const declined = { code: 5000, message: 'User rejected.' }
const events = ['accountsChanged', 'chainChanged', 'bip122_addressesChanged']
const switchMethod = 'wallet_switchEthereumChain'

/** A wallet on the real sign-client that signs for real, in a page or in Node. */
export async function createPhoneWallet(options: PhoneWalletOptions): Promise<PhoneWallet> {
  const { name = 'Phone Test Wallet', projectId = 'phone', without = [], storage } = options
  const client = await startClient({ name, projectId, storage, relayUrl: options.relayUrl })
  const { control, ask } = createPrompter()
  const { state, update } = createMemory(`phone:${name}`, { index: options.account ?? 0 }, storage)
  const agrees = (method: string, params: unknown, site: string): Promise<boolean> =>
    options.confirm?.({ method, params, site }) ?? ask(method, params)

  function signer(chainId: string): Signer {
    const [namespace = '', reference = ''] = chainId.split(':')
    const create = signers[namespace]
    if (!create) throw new Error(`${name} has no account on ${chainId}`)
    return create({ index: state.index, reference, url: options.rpcUrls?.[chainId] })
  }

  function grant(chainIds: readonly string[]): Namespaces {
    const namespaces: Namespaces = {}
    for (const chainId of new Set(chainIds)) {
      const key = chainId.split(':')[0] as string
      const { address, methods } = signer(chainId)
      const offered = [...Object.keys(methods), ...(key === 'eip155' ? [switchMethod] : [])]
      namespaces[key] = {
        chains: [...(namespaces[key]?.chains ?? []), chainId],
        accounts: [...(namespaces[key]?.accounts ?? []), `${chainId}:${address}`],
        methods: offered.filter((method) => !without.includes(method)),
        events,
      }
    }
    return namespaces
  }

  const chainsOf = (namespaces: Record<string, { chains?: string[] }>): string[] =>
    Object.values(namespaces).flatMap(({ chains }) => chains ?? [])

  if (options.oneStepSignIn) answerSignIn(client, { chains: options.chains, signer, agrees })

  client.on('session_proposal', async ({ id, params }) => {
    const chains = chainsOf(params.optionalNamespaces).filter(
      (chainId) => options.chains?.includes(chainId) ?? true,
    )
    const site = params.proposer.metadata.name
    if (!chains.length)
      return client.reject({ id, reason: { code: 5100, message: 'Unsupported chains.' } })
    if (!(await agrees('wc_sessionPropose', params.optionalNamespaces, site)))
      return client.reject({ id, reason: declined })
    const details = chains.map((chainId) => signer(chainId).details).find(Boolean)
    const sessionProperties = details && { bip122_getAccountAddresses: JSON.stringify(details) }
    const sessionConfig = { disableDeepLink: options.disableDeepLink }
    await client.approve({ id, namespaces: grant(chains), sessionProperties, sessionConfig })
  })

  async function run(
    topic: string,
    chainId: string,
    method: string,
    params: unknown,
  ): Promise<unknown> {
    const { peer, namespaces } = client.session.get(topic)
    if (!(await agrees(method, params, peer.metadata.name))) throw declined
    if (method !== switchMethod) return signer(chainId).methods[method]?.(params as never)
    const added = `eip155:${Number((params as [{ chainId: string }])[0].chainId)}`
    await client.update({ topic, namespaces: grant([...chainsOf(namespaces), added]) })
    return null
  }

  client.on('session_request', async ({ id, topic, params: { chainId, request } }) => {
    const outcome = await run(topic, chainId, request.method, request.params).then(
      (result) => ({ result }),
      ({ code, message }) => ({ error: { code: Number(code) || -32603, message } }),
    )
    // The site may have left while the prompt was up.
    await client.respond({ topic, response: { id, jsonrpc: '2.0', ...outcome } }).catch(() => {})
  })

  return {
    ...control,
    client,
    pair: async (uri) => void (await client.pair({ uri })),
    address: (chainId) => signer(chainId).address,
    sites: () => client.session.getAll().map(({ peer }) => peer.metadata.name),
    async setAccount(index) {
      update({ index })
      for (const { topic, namespaces } of client.session.getAll()) {
        await client.update({ topic, namespaces: grant(chainsOf(namespaces)) })
        for (const { chains: [chainId = ''] = [] } of Object.values(namespaces)) {
          const { address, details } = signer(chainId)
          const event = details
            ? { name: 'bip122_addressesChanged', data: details }
            : { name: 'accountsChanged', data: [`${chainId}:${address}`] }
          await client.emit({ topic, chainId, event })
        }
      }
    },
    async setChain(data) {
      for (const { topic, namespaces } of client.session.getAll()) {
        const chainId = namespaces.eip155?.chains?.[0]
        if (chainId) await client.emit({ topic, chainId, event: { name: 'chainChanged', data } })
      }
    },
    async disconnect() {
      for (const topic of client.session.keys)
        await client.disconnect({ topic, reason: { code: 6000, message: 'User disconnected.' } })
    },
    stop: () => stopClient(client),
  }
}
