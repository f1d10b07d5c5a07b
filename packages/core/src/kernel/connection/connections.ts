import type { CaipAddress, CaipNetworkId, Namespace } from '../../base/caip.ts'
import { LatchkeyError } from '../../base/error.ts'
import { sessionRecord, updateSession } from '../../base/storage/session.ts'
import type { Connection } from '../../contracts/connection.ts'
import type { Context } from '../context.ts'
import { type Account, emptyAccount } from '../state.ts'

/** Holds the one connection of each namespace and mirrors it into `state.accounts`. */
export interface Connections {
  get<N extends Namespace>(namespace: N): Connection<N> | undefined
  hold(namespace: Namespace, connection: Connection, params: { restored: boolean }): void
  /** Lets go of the connection and forgets it. */
  release(namespace: Namespace): void
  /** Reads the connection again. `networkId` is the app's choice, for wallets that follow it. */
  sync(namespace: Namespace, networkId?: CaipNetworkId): void
  selectAccount(namespace: Namespace, address: string): void
}

interface Held {
  connection: Connection
  unsubscribe(): void
  restored: boolean
  /** The visitor's pick, which stands while the wallet's own first account stays the same. */
  pick?: { address: string; walletAddress: string } | undefined
  /** The namespace that was in front until this same wallet left it. */
  standsFor?: Namespace
}

type Dependencies = Pick<
  Context,
  'config' | 'state' | 'events' | 'storage' | 'networks' | 'connectors'
>

export function createConnections(dependencies: Dependencies): Connections {
  const { config, state, events, storage, networks, connectors } = dependencies
  const held = new Map<Namespace, Held>()

  function clear(namespace: Namespace, ended: boolean): void {
    const previous = state.accounts[namespace] as Account
    const connecting = state.attempt?.namespace === namespace && state.attempt.status !== 'failed'
    state.accounts[namespace] = emptyAccount(namespace, connecting ? 'connecting' : 'disconnected')
    if (previous.status !== 'connected') return
    events.emit('disconnect', { previous, ended })
    const fallback = config.networks.find((network) => network.chainNamespace === namespace)
    if (fallback && !networks.find(state.networkIds[namespace]))
      networks.set(namespace, fallback.caipNetworkId)
  }

  function release(namespace: Namespace): void {
    const entry = held.get(namespace)
    entry?.unsubscribe()
    held.delete(namespace)
    updateSession(storage, (session) => {
      delete session.connections[namespace]
    })
    clear(namespace, true)
    if (namespace !== state.activeNamespace) return
    // A wallet that leaves its chains one by one must not strand the app on the last of them.
    const front = entry?.standsFor ?? namespace
    const other = Object.values(state.accounts).find((account) => account.status === 'connected')
    if (other && other.connectorId === entry?.connection.connectorId)
      (held.get(other.namespace) as Held).standsFor = front
    networks.activate(other?.namespace ?? front)
  }

  function sync(namespace: Namespace, chosenId?: CaipNetworkId): void {
    const entry = held.get(namespace)
    const wallet = entry?.connection.getState()
    const first = wallet?.accounts[0]?.address
    if (!entry || !wallet || !first) {
      if (chosenId) networks.set(namespace, chosenId)
      else if (wallet) clear(namespace, false)
      else if (entry) release(namespace)
      return
    }

    const { connection, pick } = entry
    // An adapter that takes the pick reports it back as the first account.
    const stands = connection.selectAccount
      ? pick?.address === first
      : pick?.walletAddress === first
    if (!stands || !wallet.accounts.some(({ address }) => address === pick?.address))
      entry.pick = undefined
    const { address, walletAddress } = entry.pick ?? { address: first, walletAddress: first }
    const networkId = wallet.networkId ?? chosenId ?? (state.networkIds[namespace] as CaipNetworkId)
    const { connectorId } = connection
    const previous = state.accounts[namespace] as Account
    const account: Account = {
      namespace,
      status: 'connected',
      address,
      caipAddress: `${networkId}:${address}` as CaipAddress,
      connectorId,
      allAccounts: wallet.accounts.map((item) => ({
        ...item,
        ...dependencies.connectors.find(connectorId, namespace)?.describeAccount?.(item.address),
      })),
      approvedNetworkIds: (
        wallet.approvedNetworkIds ??
        connectors.find(connectorId, namespace)?.getApprovedNetworkIds?.(namespace)
      )?.slice(),
    }
    if (JSON.stringify(account) === JSON.stringify(previous)) return

    state.accounts[namespace] = account
    updateSession(storage, (session) => {
      session.connections[namespace] = { connectorId, address, walletAddress }
    })
    networks.set(namespace, networkId)
    const { restored } = entry
    // From here on it can only come back by unlocking.
    entry.restored = true
    if (previous.status !== 'connected' || previous.connectorId !== connectorId) {
      if (!restored) networks.activate(namespace)
      events.emit('connect', { account, restored })
    }
    if (
      previous.status === 'connected' &&
      (previous.caipAddress !== account.caipAddress || previous.connectorId !== connectorId)
    )
      events.emit('change', { account, previous })
  }

  function applyPick(entry: Held, pick: NonNullable<Held['pick']>): void {
    entry.pick = pick
    entry.connection.selectAccount?.({ address: pick.address })
  }

  events.on('focus', () => {
    for (const { connection } of held.values()) connection.refresh?.().catch(() => {})
  })
  events.on('destroy', () => {
    for (const { unsubscribe, connection } of held.values()) {
      unsubscribe()
      connection.close?.()
    }
    held.clear()
  })

  return {
    sync,
    release,
    get: <N extends Namespace>(namespace: N) =>
      held.get(namespace)?.connection as Connection<N> | undefined,
    hold(namespace, connection, { restored }) {
      let entry = held.get(namespace)
      if (entry?.connection !== connection) {
        entry?.unsubscribe()
        entry = { connection, restored, unsubscribe: connection.subscribe(() => sync(namespace)) }
        held.set(namespace, entry)
        const saved = storage.read(sessionRecord)?.connections[namespace]
        const accounts = connection.getState()?.accounts.map(({ address }) => address) ?? []
        if (
          saved?.connectorId === connection.connectorId &&
          saved.walletAddress === accounts[0] &&
          accounts.indexOf(saved.address) > 0
        )
          applyPick(entry, saved)
      } else entry.restored = restored
      sync(namespace)
    },
    selectAccount(namespace, address) {
      const entry = held.get(namespace)
      const accounts = entry?.connection.getState()?.accounts ?? []
      const chosen = accounts.find(
        (account) =>
          account.address === address ||
          (address.startsWith('0x') && account.address.toLowerCase() === address.toLowerCase()),
      )
      if (!entry || !accounts[0] || !chosen)
        throw new LatchkeyError('INVALID_ADDRESS', `The connected wallet did not share ${address}`)
      applyPick(entry, {
        address: chosen.address,
        walletAddress: entry.pick?.walletAddress ?? accounts[0].address,
      })
      sync(namespace)
    },
  }
}
