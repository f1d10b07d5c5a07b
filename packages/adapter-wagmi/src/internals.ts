// Every use of wagmi beyond its public API is in this file.
import { LatchkeyError } from '@latchkey/core'
import { bounded } from '@latchkey/core/adapter'
import { standardProvider } from '@latchkey/core/evm'
import { development } from '@latchkey/core/internal'
import type { Address } from 'viem'
import type { Config, Connector, CreateConnectorFn } from 'wagmi'

type Emitter = Connector['emitter']

function need(root: object, paths: string[]): void {
  for (const path of paths)
    if (typeof path.split('.').reduce((part, key) => part?.[key as never], root) !== 'function')
      throw new LatchkeyError(
        'INVALID_CONFIG',
        `This wagmi has no ${path}. Update @latchkey/adapter-wagmi, or use a wagmi that it supports.`,
      )
}

/** A wagmi that has changed what this file uses fails here, in development, and not in mid-connection. */
export function checkShape(config: Config): void {
  need(config, [
    ...['setup', 'setState', 'subscribe'].map((name) => `_internal.connectors.${name}`),
    'state.connections.get',
  ])
}

export function addConnector(config: Config, create: CreateConnectorFn): Connector {
  const connector = config._internal.connectors.setup(create)
  config._internal.connectors.setState((connectors) => [...connectors, connector])
  return connector
}

/** Takes it and its connection out of wagmi, and tells its wallet nothing. */
export function removeConnector(config: Config, connector: Connector): void {
  guard(config, connector).removed = true
  reportGone(connector)
  config._internal.connectors.setState((connectors) => connectors.filter((c) => c !== connector))
}

export function watchConnectors(config: Config, listener: () => void): () => void {
  return config._internal.connectors.subscribe(listener)
}

export function watchConnections(config: Config, listener: () => void): () => void {
  // wagmi changes this map in place.
  return config.subscribe(({ connections }) => connections, listener, { equalityFn: () => false })
}

/** Speaks for a connector, as if its wallet had sent the event. */
export function reportChange(
  { emitter }: Connector,
  change: { accounts?: readonly Address[]; chainId?: number },
): void {
  emitter.emit('change', change)
}

export function reportGone({ emitter }: Connector): void {
  emitter.emit('disconnect')
}

/**
 * wagmi's own action would undo whatever another wallet does while this one answers, and would go on
 * holding a wallet that objects.
 */
export function leave(connector: Connector): Promise<void> {
  return connector.disconnect().finally(() => reportGone(connector))
}

/** wagmi listens for changes only while it holds the connector's connection. */
export const isHeld = (emitter: Emitter): boolean => emitter.listenerCount('change') > 0

/** For wagmi's `connect`, which passes them on: the accounts are read without a second prompt. */
export const silently = (connector: Connector): { connector: Connector; isReconnecting: true } => ({
  connector,
  isReconnecting: true,
})

/** Until it reconnects, wagmi fills its state with stored stubs that have no methods. */
function isLive(connector: Connector | undefined): connector is Connector {
  return typeof connector?.getProvider === 'function'
}

export function liveConnectors({ state }: Config): Connector[] {
  return [...state.connections.values()].map(({ connector }) => connector).filter(isLive)
}

export function currentConnector({ state }: Config): Connector | undefined {
  const connector = state.connections.get(state.current ?? '')?.connector
  return isLive(connector) ? connector : undefined
}

/** Reconnecting sets the connection before the status; a fresh connection sets both at once. */
export const wasRestored = ({ state }: Config): boolean => state.status !== 'connected'

/** The mark that `reconnectOnMount={false}` leaves: a current connector, but no connections. */
export function reconnectIsOff({ state }: Config): boolean {
  return Boolean(state.current) && state.connections.size === 0
}

/** wagmi cannot cancel a connection, and would say "connecting" for as long as the wallet hangs. */
export function stopConnecting(config: Config): void {
  const status = currentConnector(config) ? 'connected' : 'disconnected'
  config.setState((state) => (state.status === 'connecting' ? { ...state, status } : state))
}

/** When any connection ends, wagmi makes the first of the rest current, even if another was. */
export function keepCurrentFirst(config: Config): void {
  const { connections, current } = config.state
  const entry = connections.get(current as string)
  if (entry && [...connections.keys()][0] !== current)
    config.setState((state) => ({
      ...state,
      connections: new Map([[current as string, entry], ...connections]),
    }))
}

export interface Guard {
  /** The wallet's own provider object, for telling two connectors of one wallet apart. */
  rawProvider(): Promise<unknown>
  /** The account that the visitor picked, while the wallet's own first account stays the same. */
  pick?: { address: string; over: string } | undefined
  /** Set by a deliberate disconnect, which wagmi's state does not tell from a lock. */
  ended?: boolean
  /** Set once a newer client has put its own connector in this one's place. */
  removed?: boolean
  /** Why the last probe had no answer. */
  failure?: unknown
  /** Notes that the visitor chose this wallet, so that it may reconnect. */
  remember(): void
  /** It is connected now: remembers it, and undoes an earlier disconnect. */
  choose(): void
}

const guardKey = Symbol.for('latchkey.guard')
const probeTimeout = 2_000
/** Shared, since wagmi knows two connectors of one wallet by their having the same provider. */
const providers = new WeakMap<object, unknown>()

/**
 * Amends a connector in place, so that the app's own hooks gain the same things: a probe that times
 * out alone (wagmi tries connectors one after another), a provider without quirks, the picked
 * account first, and no wallet in place of the chosen one.
 */
export function guard({ storage }: Config, connector: Connector): Guard {
  const existing = (connector as { [guardKey]?: Guard })[guardKey]
  if (existing) return existing
  if (development) need(connector, ['emitter.emit', 'emitter.listenerCount'])
  const { getProvider, getAccounts, isAuthorized, connect, disconnect, onDisconnect } = connector
  const extension = connector.type === 'injected'
  const chosenKey = `latchkey.${connector.id}.connected`
  const result: Guard = {
    rawProvider: async () => getProvider.call(connector),
    remember: () => extension && storage?.setItem(chosenKey, true),
    choose() {
      result.ended = false
      result.remember()
    },
  }

  /** wagmi would connect any extension that allows the site, even one that the visitor left or never chose. */
  async function isWanted(): Promise<unknown> {
    const recent = (await storage?.getItem('recentConnectorId')) ?? connector.id
    return !result.ended && ((await storage?.getItem(chosenKey)) ?? recent === connector.id)
  }

  const probe = async (): Promise<boolean> =>
    (!extension || Boolean(await isWanted())) && isAuthorized.call(connector)

  // It does the same whenever one changes account or finds its node again.
  const { emitter } = connector
  const emit = emitter.emit.bind(emitter)
  if (extension)
    emitter.emit = (...event) => {
      if (event[0] === 'connect') isWanted().then((wanted) => wanted && emit(...event))
      else emit(...event)
    }

  return Object.assign(connector, {
    [guardKey]: result,
    async getProvider(parameters?: { chainId?: number }): Promise<unknown> {
      const provider = await getProvider.call(connector, parameters)
      if (!extension || !provider) return provider
      if (!providers.has(provider)) providers.set(provider, standardProvider(provider))
      return providers.get(provider)
    },
    async getAccounts(): Promise<readonly string[]> {
      const accounts: readonly string[] = await getAccounts.call(connector)
      const { address = '', over } = result.pick ?? {}
      if (accounts[0] === over && accounts.includes(address))
        return [...new Set([address, ...accounts])]
      result.pick = undefined
      return accounts
    },
    isAuthorized() {
      result.failure = undefined
      // An SDK has to download and reach its server first.
      return bounded(probe(), { timeout: extension ? probeTimeout : probeTimeout * 4 }).catch(
        (error) => {
          result.failure = error
          return false
        },
      )
    },
    async connect(parameters: never): Promise<unknown> {
      const connected = await connect.call(connector, parameters)
      result.choose()
      return connected
    },
    async onDisconnect(error?: Error): Promise<void> {
      // Extensions also send the event when only their node is unreachable, so the accounts decide.
      if (extension && error && (await connector.getAccounts().catch(() => [])).length) return
      return onDisconnect.call(connector, error)
    },
    async disconnect(): Promise<void> {
      result.ended = true
      result.pick = undefined
      if (extension) storage?.setItem(chosenKey, false)
      await bounded(Promise.resolve(disconnect.call(connector)), { timeout: probeTimeout }).catch(
        (error) => {
          // wagmi keeps a connection whose disconnect throws, and a vanished wallet would stay for good.
          if (error?.code !== 'TIMEOUT' && error?.name !== 'ProviderNotFoundError') throw error
        },
      )
    },
  })[guardKey]
}
