import { LatchkeyError } from '../../base/error.ts'
import type { ChainAdapter } from '../../contracts/adapter.ts'
import type { RequestScope } from '../../contracts/connection.ts'
import { contextOf } from '../context-of.ts'
import type { Latchkey } from '../latchkey.ts'
import { checkListed } from './check-listed.ts'
import { checkSignedIn } from './check-signed-in.ts'
import { runRequest } from './run-request.ts'

interface Params {
  signal?: AbortSignal | undefined
  /** The wallet is not asked to sign, so an account that has yet to sign in is served too. */
  asksNothing?: boolean
}

/** For an action that can move funds. */
interface Spending {
  /** Call before the wallet is asked. Throws on an unlisted network, or without a required login. */
  check(): void
}

/**
 * Runs an action that only one adapter has on that adapter's connection, under the same rules as
 * the client's own actions.
 */
export async function withConnection<Own, T>(
  client: Latchkey,
  { namespace, type }: Pick<ChainAdapter, 'namespace' | 'type'>,
  { signal, asksNothing }: Params,
  work: (connection: Own, scope: RequestScope, spending: Spending) => Promise<T>,
): Promise<T> {
  const context = contextOf(client)
  const { config, start } = context
  if (config.adapters.get(namespace)?.type !== type)
    throw new LatchkeyError('INVALID_CONFIG', `This needs the ${type} adapter in \`adapters\`.`)
  start()
  return runRequest(
    context,
    { namespace, signal },
    ({ connection, ...scope }) => {
      const networkId = scope.network.caipNetworkId
      return work(connection as Own, scope, {
        check() {
          checkListed(context, networkId)
          checkSignedIn(context, namespace)?.catch(() => {})
        },
      })
    },
    () => (asksNothing ? undefined : checkSignedIn(context, namespace)),
  )
}
