import { type Call, checkCalls } from '../../contracts/calls.ts'
import type { Preview } from '../../contracts/preview.ts'
import { ledgers } from '../../data/ledgers.ts'
import { previewEvm } from '../../evm/preview/preview.ts'
import type { ActionParams } from '../../kernel/connection/requests.ts'
import { runRequest } from '../../kernel/connection/run-request.ts'
import type { TransactionRequest } from '../../kernel/connection/wallet-actions.ts'
import { contextOf } from '../../kernel/context-of.ts'
import type { Latchkey } from '../../kernel/latchkey.ts'

/** What `sendTransaction` or `sendCalls` takes. */
export type PreviewParams =
  TransactionRequest | ({ calls: readonly Call[] } & ActionParams<'eip155'>)

/**
 * Simulates a transaction or a batch for the connected account, without asking the wallet.
 *
 * @example
 * const preview = await previewTransaction(latchkey, { calls: [approve, swap] })
 * if (preview.status === 'fails') console.log(preview.reason)
 */
export function previewTransaction(client: Latchkey, params: PreviewParams): Promise<Preview> {
  const context = contextOf(client)
  const { start, rpc } = context
  const { namespace = 'calls' in params ? 'eip155' : undefined, signal, ...request } = params
  start()
  return runRequest(context, { namespace, signal }, async ({ connection: _, ...scope }) => {
    const { network, address } = scope
    const ask = (method: string, values: unknown[]): Promise<unknown> =>
      rpc.request({ network, signal: scope.signal, method, params: values })
    if ('calls' in request) {
      checkCalls(request.calls)
      return previewEvm(ask, { from: address, calls: request.calls })
    }
    const ledger = await ledgers(client)(network.chainNamespace).catch(() => undefined)
    return (await ledger?.preview?.({ ...scope, request })) ?? { status: 'unavailable' }
  })
}
