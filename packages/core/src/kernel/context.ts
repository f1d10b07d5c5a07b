import type { Language } from '../base/messages/language.ts'
import type { Storage } from '../base/storage/storage.ts'
import type { Store } from '../base/store.ts'
import type { Rpc } from '../data/rpc/rpc.ts'
import type { Config } from './config.ts'
import type { Connect } from './connection/connect.ts'
import type { Connections } from './connection/connections.ts'
import type { Connectors } from './connection/connectors.ts'
import type { Restore } from './connection/restore.ts'
import type { EventBus } from './events.ts'
import type { AlertKind } from './feedback/alerts.ts'
import type { Logger } from './feedback/logger.ts'
import type { Lifecycle } from './lifecycle.ts'
import type { Modal } from './modal/modal.ts'
import type { Navigation } from './modal/navigation.ts'
import type { Networks } from './networks/networks.ts'
import type { LatchkeyState, State } from './state.ts'

/** One client's controllers. Features are built on it; apps never see it. */
export interface Context extends Lifecycle, Language {
  readonly config: Config
  readonly store: Store<State>
  readonly state: State
  /** The state before any browser was consulted, which is what a server draws. */
  readonly serverState: LatchkeyState
  readonly events: EventBus
  readonly storage: Storage
  readonly logger: Logger
  readonly rpc: Rpc
  readonly navigation: Navigation
  readonly networks: Networks
  readonly modal: Modal
  readonly connectors: Connectors
  readonly connections: Connections
  readonly restore: Restore
  readonly connect: Connect
  /** See `defineFeature`. */
  readonly features: Map<unknown, unknown>
  alert(kind: AlertKind): Promise<void>
}
