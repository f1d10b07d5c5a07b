import type { ConnectParams } from '@latchkey/core'
import { abortError } from '@latchkey/core/adapter'
import type { Config, Connector } from 'wagmi'
import { connect, reconnect } from 'wagmi/actions'
import {
  currentConnector,
  guard,
  leave,
  liveConnectors,
  reconnectIsOff,
  reportChange,
  reportGone,
  silently,
  stopConnecting,
} from './internals.ts'

/** Asks the wallet to connect, through wagmi. */
export async function prompt(
  config: Config,
  connector: Connector,
  params: ConnectParams,
): Promise<Connector> {
  const { signal } = params
  if (signal.aborted) throw abortError(signal)
  if (connector === currentConnector(config)) return connector
  const cancel = (): void => stopConnecting(config)
  signal.addEventListener('abort', cancel)
  try {
    const held = config.state.connections.has(connector.uid)
    await connect(config, held ? silently(connector) : { connector }).catch(async (error) => {
      // The wallet's own error says more than a failed download would.
      const { recover } = await import('./recover.ts').catch(() => Promise.reject(error))
      await recover(config, connector, params, error)
    })
  } finally {
    signal.removeEventListener('abort', cancel)
  }
  // A late yes must not take over from the wallet that the visitor chose since.
  if (signal.aborted && liveConnectors(config).length > 1) {
    await leave(connector)
    throw abortError(signal)
  }
  return connector
}

/** Resolves when wagmi has connected something, or has finished trying. */
function settled(config: Config): Promise<void> {
  return new Promise((resolve) => {
    const check = (): void => {
      if (!currentConnector(config) && config.state.status.endsWith('connecting')) return
      unsubscribe()
      resolve()
    }
    const unsubscribe = config.subscribe((state) => state, check)
    // A task later, so that a WagmiProvider mounting beside us gets to reconnect first.
    setTimeout(check)
  })
}

/** Brings back a remembered wallet, with no prompt, where wagmi does not. */
export async function restore(
  config: Config,
  connector: Connector,
  { signal }: ConnectParams,
): Promise<Connector | undefined> {
  await settled(config)
  if (signal.aborted || reconnectIsOff(config)) return undefined
  const guarded = guard(config, connector)
  if (!currentConnector(config)) {
    // The wallet announced itself after wagmi had looked, or the app has no WagmiProvider.
    guarded.remember()
    await reconnect(config, { connectors: [connector] })
  }
  const current = currentConnector(config)
  // An outage is no disconnect: the wallet stays remembered, and its login stands.
  if (!current && guarded.failure && connector.type !== 'injected') throw guarded.failure
  return current ?? connector
}

/** Asks the wallet what it may have changed without an event, and tells wagmi. */
export async function refresh(config: Config, connector: Connector): Promise<void> {
  const before = config.state.connections.get(connector.uid)
  if (!before) {
    // `reconnect` would drop the connection of any other wallet.
    if (config.state.status === 'disconnected' && (await connector.isAuthorized()))
      await reconnect(config, { connectors: [connector] })
    return
  }
  const guarded = guard(config, connector)
  // A new list from the wallet has ended the pick, which must not come back.
  if (guarded.pick?.address !== before.accounts[0]) guarded.pick = undefined
  const [accounts, chainId] = await Promise.all([connector.getAccounts(), connector.getChainId()])
  if (config.state.connections.get(connector.uid) !== before) return
  if (!accounts.length) reportGone(connector)
  else if (chainId !== before.chainId || `${accounts}` !== `${before.accounts}`)
    reportChange(connector, { accounts, chainId })
}
