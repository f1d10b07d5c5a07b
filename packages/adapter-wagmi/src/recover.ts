import type { ConnectParams, Eip1193Provider } from '@latchkey/core'
import { toEvmError, waitForAccounts } from '@latchkey/core/evm'
import type { Config, Connector } from 'wagmi'
import { connect } from 'wagmi/actions'
import { currentConnector, silently } from './internals.ts'

/** After a failed request: waits for an earlier one that the wallet still shows, or names the failure. */
export async function recover(
  config: Config,
  connector: Connector,
  { signal, onPending }: ConnectParams,
  failure: unknown,
): Promise<void> {
  try {
    if (toEvmError(failure).code !== 'REQUEST_PENDING') throw failure
    onPending?.()
    await waitForAccounts((await connector.getProvider()) as Eip1193Provider, signal)
    if (connector !== currentConnector(config)) await connect(config, silently(connector))
  } catch (error) {
    throw toEvmError(error)
  }
}
