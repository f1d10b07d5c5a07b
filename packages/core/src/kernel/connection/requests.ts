import type { Namespace } from '../../base/caip.ts'
import type { Connection, RequestScope } from '../../contracts/connection.ts'
import type { RpcRequest } from '../../contracts/providers.ts'
import type { Context } from '../context.ts'

export interface ActionParams<N extends Namespace = Namespace> {
  /** Default: the active namespace. */
  namespace?: N | undefined
  /** Stops the wait. The wallet may still show its prompt; what it then sends is still followed. */
  signal?: AbortSignal | undefined
}

export interface RepeatParams {
  /** The ids of earlier requests that the visitor was warned of, and wants to go on despite. */
  despite?: readonly string[] | undefined
}

/** A request to spend that the app's own code put to an EVM wallet. */
export interface WalletCall {
  request: RpcRequest
  answer: Promise<unknown>
}

declare module '../events.ts' {
  interface Events {
    walletCall: WalletCall
  }
}

export type WalletScope<N extends Namespace = Namespace> = RequestScope & {
  connection: Connection<N>
}

/** Has the outbox write the request down, if it spends. Gives `answer`. */
export function watchRequest<T>(
  { events }: Pick<Context, 'events'>,
  request: RpcRequest,
  answer: Promise<T>,
): Promise<T> {
  if (/_send(Transaction|Calls)$/.test(request.method))
    events.emit('walletCall', { request, answer })
  return answer
}
