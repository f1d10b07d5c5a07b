import { createLanguage } from '../base/messages/language.ts'
import { createStorage } from '../base/storage/storage.ts'
import { createStore } from '../base/store.ts'
import { createRpc } from '../data/rpc/rpc.ts'
import type { Config } from '../kernel/config.ts'
import { createConnect } from '../kernel/connection/connect.ts'
import { createConnections } from '../kernel/connection/connections.ts'
import { createConnectors } from '../kernel/connection/connectors.ts'
import { createRestore } from '../kernel/connection/restore.ts'
import type { Context } from '../kernel/context.ts'
import { createEventBus } from '../kernel/events.ts'
import { createLogger } from '../kernel/feedback/logger.ts'
import { createLifecycle } from '../kernel/lifecycle.ts'
import { followWallet } from '../kernel/modal/follow-wallet.ts'
import { createModal } from '../kernel/modal/modal.ts'
import { createNavigation } from '../kernel/modal/navigation.ts'
import { createNetworks } from '../kernel/networks/networks.ts'
import { createState } from '../kernel/state.ts'
import { later } from './load-later.ts'

export function createContext(config: Config): Context {
  const { options } = config
  const store = createStore(createState(config))
  const { state } = store
  const base = {
    config,
    store,
    state,
    events: createEventBus(),
    storage: createStorage(options.storage),
    logger: createLogger(options.logLevel),
    ...createLanguage(state, options.messages),
    rpc: createRpc(config, async (request) => (await later.load()).askNodes(context, request)),
    connectors: createConnectors(config, state),
  }
  const navigation = createNavigation(state, base.events)
  const networks = createNetworks(base)
  const modal = createModal({ ...base, navigation, networks })
  const connections = createConnections({ ...base, networks })
  const restore = createRestore({ ...base, networks, connections })
  const controllers = { ...base, navigation, networks, modal, connections, restore }
  followWallet(controllers)

  const context: Context = {
    ...controllers,
    ...createLifecycle(
      () => context,
      (signal) =>
        later
          .load()
          .then((code) => code.joinSafe(context, signal))
          .catch(() => {}),
    ),
    connect: createConnect(controllers),
    serverState: store.get(),
    features: new Map(),
    alert: (kind) =>
      later
        .load()
        .then((code) => code.raiseAlert(context, kind))
        .catch(() => base.logger.log('error', kind)),
  }
  return context
}
