import type { Namespace } from '../base/caip.ts'
import { LatchkeyError } from '../base/error.ts'
import { resolveConfig } from '../kernel/config.ts'
import { disconnect } from '../kernel/connection/disconnect.ts'
import { contextKey } from '../kernel/context-of.ts'
import type { Latchkey } from '../kernel/latchkey.ts'
import { type PublicView, publicViews } from '../kernel/modal/views.ts'
import type { Features, LatchkeyOptions } from '../kernel/options.ts'
import { type EvmAccount, emptyAccount, type LatchkeyState } from '../kernel/state.ts'
import { setTheme } from '../kernel/theme.ts'
import { attachAdapters } from './attach-adapters.ts'
import { createContext } from './create-context.ts'
import { lazyActions } from './lazy-actions.ts'
import { wakeFeatures } from './wake-features.ts'

/** The option that switches a view off. */
const featureOf: { [View in PublicView]?: keyof Features } = {
  Networks: 'networkSwitch',
  Swap: 'swaps',
  Buy: 'onramp',
  Send: 'send',
  Receive: 'receive',
}

/**
 * Makes a client. It touches no wallet, storage or network until it is mounted or first used.
 *
 * @example
 * const latchkey = createLatchkey({
 *   metadata: { name: 'My app', url: 'https://app.example' },
 *   networks: [mainnet, base],
 *   adapters: [wagmiAdapter({ config })],
 * })
 */
export function createLatchkey(options: LatchkeyOptions): Latchkey {
  const context = createContext(resolveConfig(options))
  const { config, store, state, events, networks, modal, start } = context
  setTheme(state, { mode: options.themeMode, variables: options.themeVariables })
  attachAdapters(context)
  let read = false

  function getState(): LatchkeyState {
    // Reading counts as use, but only in a browser: on a server the client is shared by visitors.
    if (!read && typeof window !== 'undefined') start()
    read = true
    return store.get()
  }

  /** Starts the client and resolves the namespace that an action is for. */
  function use(namespace?: Namespace): Namespace {
    start()
    if (namespace && !config.adapters.has(namespace))
      throw new LatchkeyError(
        'NETWORK_NOT_FOUND',
        `Add a network for ${namespace} to \`networks\`.`,
      )
    return namespace ?? state.activeNamespace
  }

  events.on('destroy', () => {
    read = true
  })

  const client: Latchkey = {
    ...lazyActions(context, () => client),
    networks: config.networks,
    getState,
    open(params) {
      // `onClick={latchkey.open}` passes an event, whose `view` is the window.
      const view = typeof params?.view === 'string' ? params.view : undefined
      use(params?.namespace)
      if (view && !publicViews.includes(view))
        throw new LatchkeyError('INVALID_INPUT', `\`view\` is one of ${publicViews.join(', ')}`)
      if (state.modal.open && !modal.canClose()) return
      const off = view && options.features?.[featureOf[view] as keyof Features] === false
      modal.open({ route: view && !off ? { view } : undefined, namespace: params?.namespace })
    },
    close: () => modal.close(),
    async connect(params) {
      use()
      const { namespace } = await context.connect.run(params)
      return client.getAccount(namespace)
    },
    disconnect: async (params) => disconnect(context, use(params?.namespace)),
    switchAccount(params) {
      const namespace = use(params.namespace)
      context.connections.selectAccount(namespace, params.address)
      state.modal.namespace &&= namespace
      networks.activate(namespace)
    },
    getAccount(namespace?: Namespace) {
      const { accounts, activeNamespace } = getState()
      const key = namespace ?? activeNamespace
      return (accounts[key] ?? emptyAccount(key, 'disconnected')) as EvmAccount
    },
    getNetwork(namespace) {
      const { networkIds, activeNamespace } = getState()
      return networks.describe(
        networkIds[namespace ?? activeNamespace] ?? (use(namespace) as never),
      )
    },
    setTheme: (theme) => setTheme(state, theme),
    setLocale: context.setLocale,
    getLogs: context.logger.read,
    subscribe(listener) {
      const stops = [
        store.subscribe(() => listener(store.get())),
        events.on('destroy', () => unsubscribe()),
      ]
      const unsubscribe = (): void => {
        for (const stop of stops) stop()
      }
      start()
      return unsubscribe
    },
    destroy: context.destroy,
  }
  wakeFeatures(client, context)
  for (const connector of options.connectors ?? []) connector.auth?.attach(client)
  return Object.assign(client, { [contextKey]: context })
}
