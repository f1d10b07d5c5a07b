import type { Call } from '../contracts/calls.ts'
import type { Network } from '../contracts/network.ts'
import type { ContractCall, EvmTransactionRequest } from '../contracts/transactions.ts'
import { intentOf, intentOfCall, opaque } from './intent.ts'
import type { Purpose } from './record.ts'

function amountOf({ nativeCurrency }: Network, value: bigint | undefined): Purpose['amount'] {
  const { symbol, decimals } = nativeCurrency
  return value ? { value: `${value}`, symbol, decimals } : undefined
}

/** Its adapter has yet to check the request, so nothing here trusts its shape. */
const text = (value: unknown): string | undefined => (typeof value === 'string' ? value : undefined)

/** What `sendTransaction` was given, on any chain. */
export function describeTransaction(network: Network, request: EvmTransactionRequest): Purpose {
  if ('transaction' in request) return { kind: 'transaction', intents: [opaque] }
  const { to, value, data = '0x', nonce } = request
  return {
    kind: to && value && data === '0x' ? 'transfer' : 'transaction',
    to: text(to),
    amount: amountOf(network, value),
    // Of the transactions that name one nonce, only one can be mined.
    intents: [nonce === undefined ? intentOfCall(request) : intentOf(Math.random())],
  }
}

export const describeContractCall = (network: Network, call: ContractCall): Purpose => ({
  kind: 'transaction',
  to: text(call.address),
  amount: amountOf(network, call.value),
  intents: [intentOf(call.address, call.value ?? 0n, call.functionName, call.args ?? [])],
})

export const describeBatch = (network: Network, calls: readonly Call[]): Purpose => ({
  kind: 'calls',
  to: text(calls.at(-1)?.to),
  amount: amountOf(
    network,
    calls.reduce((sum, { value = 0n }) => sum + value, 0n),
  ),
  intents: calls.map(intentOfCall),
})
