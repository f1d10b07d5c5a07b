import type { ConnectParams } from '@latchkey/core'
import { abortError } from '@latchkey/core/adapter'
import type { Config, Connector } from 'wagmi'
import { connect } from 'wagmi/actions'
import { currentConnector, leave, liveConnectors, silently, stopConnecting } from './internals.ts'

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
