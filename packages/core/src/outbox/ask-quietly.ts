import { addressKey } from '../base/labels.ts'
import { bounded } from '../base/wait.ts'
import type { LedgerScope } from '../contracts/ledger.ts'
import type { RpcRequest } from '../contracts/providers.ts'
import type { Context } from '../kernel/context.ts'

/**
 * Puts a question that needs no prompt to the wallet that holds the account. It gives `undefined`
 * while that wallet is not connected, and its failures are nobody's error.
 */
export async function askQuietly(
  { state, connections, networks }: Context,
  { network, address, signal }: LedgerScope,
  request: RpcRequest,
): Promise<unknown> {
  const namespace = network.chainNamespace
  const held = state.accounts[namespace]?.allAccounts
  if (!held?.some((account) => addressKey(account.address) === addressKey(address))) return
  const scope = { network: networks.current(namespace), address, signal, request }
  const answer = Promise.resolve(connections.get(namespace)?.request?.(scope))
  return bounded(answer, { signal, timeout: 10_000 })
}
