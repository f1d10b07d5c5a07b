import { development } from '#mode'
import type { Namespace } from '../../base/caip.ts'
import { LatchkeyError, toLatchkeyError } from '../../base/error.ts'
import { recentLimit, recentRecord } from '../../base/storage/session.ts'
import { bounded, linkedController } from '../../base/wait.ts'
import type { ChainAdapter } from '../../contracts/adapter.ts'
import type { Connection } from '../../contracts/connection.ts'
import type { Connector } from '../../contracts/connector.ts'
import type { Network } from '../../contracts/network.ts'
import type { Context } from '../context.ts'
import { type Account, emptyAccount } from '../state.ts'
import { walletKey } from './connectors.ts'
import { endConnection } from './disconnect.ts'

export interface ConnectRequest {
  connectorId: string
  /** Default: the active namespace if the wallet serves it, else the first that it serves. */
  namespace?: Namespace | undefined
  signal?: AbortSignal | undefined
}

export interface Connect {
  run(request: ConnectRequest): Promise<Account>
  cancel(): void
  /** A network picked before connecting, which the wallet is then asked to switch to. */
  prefer(network: Network): void
}

type Dependencies = Pick<
  Context,
  'config' | 'state' | 'events' | 'storage' | 'networks' | 'connectors' | 'connections' | 'restore'
>

export function createConnect(dependencies: Dependencies): Connect {
  const { config, state, events, storage, networks, connectors, connections, restore } =
    dependencies
  const preferred = new Map<Namespace, Network>()
  let current: { key: string; controller: AbortController; done: Promise<Account> } | undefined

  function resolve({ connectorId, namespace }: ConnectRequest): [Connector, Namespace] {
    const named = connectors.all().find((connector) => connector.id === connectorId)
    const candidates = namespace ? [namespace] : [state.activeNamespace, ...config.adapters.keys()]
    for (const candidate of candidates.filter((item) => config.adapters.has(item))) {
      const connector =
        connectors.find(connectorId, candidate) ??
        // One row stands for all of a wallet's chains, under the id of the first.
        (namespace &&
          named &&
          connectors
            .all()
            .find((c) => c.namespaces.includes(namespace) && walletKey(c) === walletKey(named)))
      if (connector) return [connector, candidate]
    }
    const known = development && (state.connectors.map(({ id }) => id).join(', ') || 'none')
    throw new LatchkeyError(
      'WALLET_NOT_FOUND',
      `No connector "${connectorId}"${namespace ? ` for ${namespace}` : ''}.${known ? ` Available: ${known}.` : ''}`,
    )
  }

  function settle(namespace: Namespace): void {
    state.modal.loading[namespace] = false
    if (state.accounts[namespace]?.status === 'connecting')
      state.accounts[namespace] = emptyAccount(namespace, 'disconnected')
  }

  function cancel(): void {
    const attempt = state.attempt
    current?.controller.abort()
    current = undefined
    state.attempt = undefined
    if (attempt) settle(attempt.namespace)
  }

  function accept(connector: Connector, namespace: Namespace, connection: Connection): void {
    const previous = connections.get(namespace)
    const network = preferred.get(namespace)
    preferred.delete(namespace)
    connections.hold(namespace, connection, { restored: false })
    if (previous && previous.connectorId !== connection.connectorId)
      endConnection(connectors, namespace, previous).catch(() => {})
    state.recentConnectorIds = [...new Set([connector.id, ...state.recentConnectorIds])].slice(
      0,
      recentLimit,
    )
    storage.write(recentRecord, state.recentConnectorIds)
    // The connection stands even if the wallet refuses to move.
    if (network && network.caipNetworkId !== state.networkIds[namespace])
      connection.switchNetwork?.({ network, signal: new AbortController().signal }).catch(() => {})
  }

  async function attempt(
    connector: Connector,
    namespace: Namespace,
    controller: AbortController,
  ): Promise<Account> {
    const { signal } = controller
    const isCurrent = (): boolean => current?.controller === controller
    const adapter = config.adapters.get(namespace) as ChainAdapter
    const onPending = (): void => {
      if (isCurrent() && state.attempt) state.attempt.status = 'pending'
    }
    const network = networks.current(namespace)
    // No await comes before this call: a wallet may need the click to open its window.
    const answer = (async () =>
      adapter.connect({ connector, namespace, network, silent: false, signal, onPending }))()
    try {
      const connection = await bounded(answer, { signal })
      if (!connection?.getState()?.accounts.length) {
        connection?.disconnect().catch(() => {})
        throw new LatchkeyError('WALLET_ERROR', `${connector.name} shared no account. Unlock it.`)
      }
      current = undefined
      state.attempt = undefined
      state.modal.loading[namespace] = false
      accept(connector, namespace, connection)
    } catch (cause) {
      const error = toLatchkeyError(cause)
      if (signal.aborted) {
        if (isCurrent()) cancel()
        // The wallet's prompt outlives our cancel. A late yes counts unless the visitor moved on.
        answer
          .then((late) => {
            if (!late || late === connections.get(namespace)) return
            const idle = !current && state.accounts[namespace]?.status === 'disconnected'
            if (idle && signal.reason !== 'destroy') accept(connector, namespace, late)
            else if (late.connectorId !== connections.get(namespace)?.connectorId)
              return late.disconnect()
          })
          .catch(() => {})
      } else {
        current = undefined
        state.attempt = { connectorId: connector.id, namespace, status: 'failed', error }
        settle(namespace)
        events.emit('error', { error })
      }
      throw error
    }
    if (connector.sharedConnection) await restore.siblings(connector)
    return state.accounts[namespace] as Account
  }

  events.on('destroy', () => {
    current?.controller.abort('destroy')
    cancel()
  })

  return {
    cancel,
    prefer: (network) => void preferred.set(network.chainNamespace, network),
    async run(request) {
      const [connector, namespace] = resolve(request)
      const key = `${namespace} ${connector.id}`
      if (current?.key === key) return bounded(current.done, request)
      cancel()
      const account = state.accounts[namespace] as Account
      if (account.status === 'connected' && account.connectorId === connector.id) {
        networks.activate(namespace)
        return account
      }

      restore.cancel(namespace)
      if (account.status !== 'connected')
        state.accounts[namespace] = emptyAccount(namespace, 'connecting')
      state.attempt = { connectorId: connector.id, namespace, status: 'waiting' }
      state.modal.loading[namespace] = true
      const controller = linkedController(request.signal)
      current = { key, controller, done: attempt(connector, namespace, controller) }
      return current.done
    },
  }
}
