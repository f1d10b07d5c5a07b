import type { Namespace } from '../../base/caip.ts'
import { LatchkeyError, toLatchkeyError } from '../../base/error.ts'
import { abortError, bounded, linkedController } from '../../base/wait.ts'
import type { Context } from '../context.ts'
import type { ActionParams, WalletScope } from './requests.ts'
import { untilRestored } from './until-restored.ts'

/** Runs `work` against the connected wallet, until it settles, is aborted or the wallet goes. */
export async function runRequest<T, N extends Namespace = Namespace>(
  context: Context,
  params: ActionParams<N>,
  work: (scope: WalletScope<N>) => Promise<T>,
  /** Comes before the account is read, and may refuse it or make the request wait. */
  check?: (namespace: Namespace) => Promise<unknown> | undefined,
): Promise<T> {
  const { state, events, networks, connections } = context
  const namespace = (params.namespace ?? state.activeNamespace) as N
  // Awaited only when needed: a wallet may need the click to open its window.
  if (state.accounts[namespace]?.status === 'reconnecting')
    await bounded(untilRestored(context, namespace), params)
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
}
