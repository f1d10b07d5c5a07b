import { type CaipNetworkId, isNamespace, type Namespace, namespaces } from '../caip.ts'
import type { Storage, StorageRecord } from './storage.ts'

export interface SavedConnection {
  connectorId: string
  /** The account in use. */
  address: string
  /** The wallet's own first account. While it stays first, the visitor's pick stands. */
  walletAddress: string
}

export interface Session {
  activeNamespace?: Namespace | undefined
  networkIds: Partial<Record<Namespace, CaipNetworkId>>
  connections: Partial<Record<Namespace, SavedConnection>>
}

/** What a server knows of a visitor. It is a hint for drawing the page, never proof. */
export interface InitialState {
  readonly session: Session
}

const isText = (value: unknown): value is string =>
  typeof value === 'string' && value.length > 0 && value.length <= 256

export const sessionRecord: StorageRecord<Session> = {
  name: 'session',
  version: 1,
  parse(data) {
    const stored = data as Session
    const session: Session = { networkIds: {}, connections: {} }
    if (isNamespace(stored.activeNamespace)) session.activeNamespace = stored.activeNamespace
    for (const namespace of namespaces) {
      const networkId = stored.networkIds?.[namespace]
      if (isText(networkId)) session.networkIds[namespace] = networkId
      const { connectorId, address, walletAddress } = stored.connections?.[namespace] ?? {}
      if (isText(connectorId) && isText(address) && isText(walletAddress))
        session.connections[namespace] = { connectorId, address, walletAddress }
    }
    return session
  },
}

/** Reads before it writes, so that what another tab saved for other namespaces survives. */
export function updateSession(storage: Storage, change: (session: Session) => void): void {
  const session = storage.read(sessionRecord) ?? { networkIds: {}, connections: {} }
  change(session)
  storage.write(sessionRecord, session)
}

export const recentLimit = 2

export const recentRecord: StorageRecord<string[]> = {
  name: 'recent',
  version: 1,
  parse: (data) => (data as unknown[]).filter(isText).slice(0, recentLimit),
}
