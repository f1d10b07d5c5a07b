import {
  type ConnectParams,
  LatchkeyError,
  type Namespace,
  type PairingHost,
  type PairingRun,
  type Providers,
  type WalletLink,
} from '@latchkey/core'
import { abortError, bounded, loaded } from '@latchkey/core/adapter'
import { createStorage, linkedController } from '@latchkey/core/internal'
import type { OneStepSignIn } from '@latchkey/core/sign-in'
import type { WalletConnectOptions } from './options.ts'
import { createProvider } from './providers/index.ts'
import type { Relay, Session } from './relay/client.ts'
import type { Channel } from './session/channel.ts'
import { createClaims } from './session/claims.ts'
import { readGrant } from './session/grants.ts'
import { pair, relayPatience } from './session/pair.ts'
import { buildProposal } from './session/proposal.ts'
import { createSessions, type Sessions } from './session/sessions.ts'

/** The connector's working half, loaded when it is chosen or was last used. */
export interface Link {
  connect(params: ConnectParams): Promise<Providers[Namespace] | undefined>
  pairAnother(params: Request): Promise<void>
  channel(namespace: Namespace): Channel | undefined
  /** Labels an account with the name that its wallet gave itself. */
  describe(address: string): { label: string } | undefined
  disconnect(namespace: Namespace): Promise<void>
  close(): void
}

type Request = Pick<ConnectParams, 'namespace' | 'signal'>

/** A session that a wallet has approved, and that no namespace uses yet. */
interface Approved {
  topic: string
  link: WalletLink | undefined
  namespaces: Namespace[]
}

type Line = Relay & { sessions: Sessions }

export function createLink(
  host: PairingHost,
  options: WalletConnectOptions,
  getSignIn: () => OneStepSignIn | undefined,
): Link {
  const storage = createStorage(options.storage ?? (host.persistent ? options.storage : null))
  const claims = createClaims(storage)
  const providers = new WeakMap<Channel, Providers[Namespace]>()
  const inModal = options.showQrCode !== false
  let opening: Promise<Line> | undefined
  let line: Line | undefined
  let superseded: AbortController | undefined
  /** Waits for the wallet before it to be disconnected. */
  let successor: Approved | undefined

  function close(): void {
    opening?.then(
      (old) => old.close(),
      () => {},
    )
    opening = line = undefined
  }

  async function open(signal: AbortSignal): Promise<Line> {
    if (!options.projectId) {
      host.alert('missingProjectId')
      throw new LatchkeyError('INVALID_CONFIG', 'walletConnect needs the relay’s `projectId`')
    }
    const { openRelay } = await bounded(loaded(import('./relay/client.ts')), { signal })
    opening ??= openRelay(host, options, storage, () => line?.sessions.prune()).then((relay) => ({
      ...relay,
      sessions: createSessions(host, relay.client, claims),
    }))
    line = await bounded(opening, { signal, timeout: relayPatience })
    return line
  }

  async function approve(namespace: Namespace, run: PairingRun): Promise<Approved> {
    const { client, sessions } = await open(run.signal)
    // The network in use goes first, since wallets start on the first that they know.
    const networks = [host.getNetwork(namespace), ...host.networks].filter(
      (network) =>
        host.networks.includes(network) &&
        (network.chainNamespace === namespace || !sessions.get(network.chainNamespace)),
    )
    const asked = [...new Set([namespace, ...networks.map((network) => network.chainNamespace)])]
    const granted = (session: Session): Namespace[] =>
      asked.filter((item) => readGrant(session, item).accounts.length)
    const anyNamespace = run.anyNamespace && !sessions.get(namespace)
    const session = await pair({
      host,
      client,
      run,
      proposal: buildProposal(networks),
      signIn: getSignIn(),
      persist: inModal,
      isUsable: (found) =>
        anyNamespace ? granted(found).length > 0 : granted(found).includes(namespace),
      discard: ({ topic }) => sessions.discard(topic),
    })
    return { topic: session.topic, link: run.approved(), namespaces: granted(session) }
  }

  async function pairOn({ namespace, signal }: Request): Promise<[Approved, PairingRun]> {
    if (signal.aborted) throw abortError(signal)
    // wagmi can ask while core is asking, and there is one code on the screen.
    superseded?.abort()
    const own = linkedController(signal)
    superseded = own
    const run = host.begin({ namespace, inModal, signal: own.signal })
    try {
      return [await approve(namespace, run), run]
    } catch (error) {
      run.fail(error)
      // A client that the relay refused or ignored would go on dialling.
      const broken =
        !run.signal.aborted &&
        !['USER_REJECTED', 'UNSUPPORTED', 'ABORTED'].includes((error as LatchkeyError).code)
      if (broken && line?.sessions.isIdle() !== false) close()
      throw error
    }
  }

  function adopt({ topic, link, namespaces }: Approved): void {
    successor = undefined
    line?.sessions.adopt(topic, link, namespaces)
    line?.announce()
  }

  async function findChannel(params: ConnectParams): Promise<Channel | undefined> {
    const { namespace, silent, signal } = params
    if (successor?.namespaces[0] === namespace && !silent) adopt(successor)
    // Another tab has paired since this one read the stored sessions.
    const topic = claims.get(namespace)?.topic
    if (topic && line?.sessions.isIdle() && !line.client.session.keys.includes(topic)) close()
    const resumed = (line ?? (topic ? await open(signal) : undefined))?.sessions.resume(namespace)
    if (silent || resumed?.addresses(params.network.caipNetworkId).length) return resumed
    // A session whose wallet has withdrawn every account is of no more use.
    if (resumed) line?.sessions.release(namespace)

    const [approved, run] = await pairOn(params)
    const [first = namespace] = approved.namespaces
    adopt(approved)
    if (first === namespace) return line?.sessions.resume(namespace)
    run.continueOn(first)
    throw abortError()
  }

  return {
    close() {
      superseded?.abort()
      close()
    },
    async pairAnother(params) {
      successor = (await pairOn(params))[0]
    },
    channel: (namespace) => line?.sessions.get(namespace),
    describe(address) {
      const holds = (namespace: Namespace, session: Session | undefined): boolean =>
        readGrant(session, namespace).accounts.some(
          (account) => account.address.toLowerCase() === address.toLowerCase(),
        )
      for (const { chainNamespace: namespace } of host.networks) {
        const session = line?.sessions.get(namespace)?.session()
        // On Bitcoin a label would hide which account holds the ordinals.
        if (namespace === 'bip122' || !holds(namespace, session)) continue
        const name: unknown = session?.peer.metadata?.name
        if (typeof name === 'string' && name.trim()) return { label: name.trim().slice(0, 40) }
      }
      return undefined
    },
    async connect(params) {
      const channel = await findChannel(params)
      if (channel && !providers.has(channel))
        providers.set(channel, createProvider(host, channel, params))
      return channel && providers.get(channel)
    },
    async disconnect(namespace) {
      if (!line) return claims.set(namespace, undefined)
      const told = line.sessions.release(namespace)
      line.announce()
      await bounded(told, { timeout: 2_000 }).catch(() => {})
    },
  }
}
