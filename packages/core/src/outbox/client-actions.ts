// What the client's `sendTransaction` and `writeContract` load.
import type { ContractCall, EvmTransactionRequest } from '../contracts/transactions.ts'
import type { ActionParams, RepeatParams } from '../kernel/connection/requests.ts'
import { checkValue, unsupported } from '../kernel/connection/wallet-actions.ts'
import type { Latchkey } from '../kernel/latchkey.ts'
import { describeContractCall, describeTransaction } from './describe.ts'
import { spend } from './spend.ts'

export async function spendByClient(
  client: Latchkey,
  action: 'sendTransaction' | 'writeContract',
  params: ActionParams & RepeatParams,
  from: string | undefined,
): Promise<string> {
  const { namespace, signal, despite, ...given } = params
  const [request, call] = [given as EvmTransactionRequest, given as ContractCall]
  const writes = action === 'writeContract'
  const { hashes } = await spend(client, {
    namespace,
    signal,
    despite,
    from,
    describe({ network }) {
      checkValue(given)
      const purpose = writes
        ? describeContractCall(network, call)
        : describeTransaction(network, request)
      return { purpose, sought: given }
    },
    ask: async ({ connection, ...scope }) => ({
      hash: await (writes
        ? (connection.writeContract?.({ ...scope, call }) ?? unsupported(action))
        : connection.sendTransaction({ ...scope, request })),
    }),
  })
  return hashes[0] as string
}
