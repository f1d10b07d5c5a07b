import type { Namespace } from '../../base/caip.ts'
import { LatchkeyError, toLatchkeyError } from '../../base/error.ts'
import { abortError, bounded, linkedController } from '../../base/wait.ts'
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

export interface Requests {
  /** Has the outbox write the request down, if it spends. Gives `answer`. */
  watch<T>(request: RpcRequest, answer: Promise<T>): Promise<T>
  /** Runs `work` against the connected wallet, until it settles, is aborted or the wallet goes. */
  run<T, N extends Namespace = Namespace>(
    params: ActionParams<N>,
    work: (scope: WalletScope<N>) => Promise<T>,
    /** Comes before the account is read, and may refuse it or make the request wait. */
    check?: (namespace: Namespace) => Promise<unknown> | undefined,
  ): Promise<T>
}

type Dependencies = Pick<Context, 'state' | 'events' | 'networks' | 'connections' | 'restore'>

export function createRequests(dependencies: Dependencies): Requests {
  const { state, events, networks, connections, restore } = dependencies
  events.on('transaction', () => {
    state.lastTransactionAt = Date.now()
  })

  return {
    watch(request, answer) {
      if (/_send(Transaction|Calls)$/.test(request.method))
        events.emit('walletCall', { request, answer })
      return answer
    },
    async run<T, N extends Namespace>(
      params: ActionParams<N>,
      work: (scope: WalletScope<N>) => Promise<T>,
      check?: (namespace: Namespace) => Promise<unknown> | undefined,
    ): Promise<T> {
      const namespace = (params.namespace ?? state.activeNamespace) as N
      // Awaited only when needed: a wallet may need the click to open its window.
      if (state.accounts[namespace]?.status === 'reconnecting')
        await bounded(restore.settled(namespace), params)
      const wait = check?.(namespace)
      if (wait) await bounded(wait, params)
      const connection = connections.get(namespace)
      const address = state.accounts[namespace]?.address
      if (!connection || !address)
        throw new LatchkeyError('NOT_CONNECTED', `No wallet is connected on ${namespace}`)

      const controller = linkedController(params.signal)
      const { signal } = controller
      if (signal.aborted) throw abortError(signal)
      const stops = [
        events.on('destroy', () => controller.abort()),
        events.on('disconnect', ({ previous, ended }) => {
          if (ended && previous.namespace === namespace) controller.abort()
        }),
      ]
      try {
        const network = networks.current(namespace)
        return await bounded(work({ connection, address, network, signal }), { signal })
      } catch (cause) {
        const error = toLatchkeyError(cause)
        events.emit('error', { error })
        throw error
      } finally {
        for (const stop of stops) stop()
      }
    },
  }
}
