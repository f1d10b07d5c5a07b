import type { ConnectParams, Eip1193Provider } from '@latchkey/core'
import { abortError } from '@latchkey/core/adapter'
import { toEvmError, waitForAccounts } from '@latchkey/core/evm'
import type { Config, Connector } from 'wagmi'
import { connect } from 'wagmi/actions'
import { currentConnector, leave, liveConnectors, silently, stopConnecting } from './internals.ts'

/** Asks the wallet to connect, through wagmi. */
export async function prompt(
  config: Config,
  connector: Connector,
  { signal, onPending }: ConnectParams,
): Promise<Connector> {
  if (signal.aborted) throw abortError(signal)
  if (connector === currentConnector(config)) return connector
  const cancel = (): void => stopConnecting(config)
  signal.addEventListener('abort', cancel)
  try {
    const held = config.state.connections.has(connector.uid)
    await connect(config, held ? silently(connector) : { connector }).catch(async (error) => {
      if (toEvmError(error).code !== 'REQUEST_PENDING') throw error
      onPending?.()
      await waitForAccounts((await connector.getProvider()) as Eip1193Provider, signal)
      if (connector !== currentConnector(config)) await connect(config, silently(connector))
    })
  } catch (error) {
    throw toEvmError(error)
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
