import type { Namespace } from '../../base/caip.ts'
import { LatchkeyError } from '../../base/error.ts'
import { bounded } from '../../base/wait.ts'
import type { Connection } from '../../contracts/connection.ts'
import type { Context } from '../context.ts'
import type { Connectors } from './connectors.ts'

const signOutWait = 3_000

/** Tells the adapter and the connector. A wallet that never answers is left behind. */
export async function endConnection(
  connectors: Connectors,
  namespace: Namespace,
  connection: Connection,
): Promise<void> {
  const connector = connectors.find(connection.connectorId, namespace)
  const work = connection.disconnect().finally(() => connector?.disconnect?.({ namespace }))
  await bounded(work, { timeout: signOutWait }).catch((cause) => {
    if (cause?.code !== 'TIMEOUT')
      throw new LatchkeyError('DISCONNECT_FAILED', 'Failed to disconnect', { cause })
  })
}

/** The visitor is disconnected at once, whatever the wallet then says. */
export async function disconnect(context: Context, namespace: Namespace): Promise<void> {
  const { state, connect, restore, connections, connectors } = context
  if (state.attempt?.namespace === namespace) connect.cancel()
  restore.cancel(namespace)
  const connection = connections.get(namespace)
  connections.release(namespace)
  if (connection) await endConnection(connectors, namespace, connection)
}
