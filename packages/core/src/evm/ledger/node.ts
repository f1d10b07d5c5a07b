import type { LatchkeyError } from '../../base/error.ts'
import type { AdapterHost } from '../../contracts/adapter.ts'
import type { Network } from '../../contracts/network.ts'
import { type AbiValue, encodeCall } from './abi.ts'

export interface Node {
  ask<T = string>(method: string, ...params: unknown[]): Promise<T>
  call(to: string, signature: string, ...values: AbiValue[]): Promise<string>
}

/** Behind one URL there may be several nodes, some a few blocks late. This is how late, in ms. */
export const lagTime = 60_000
/** Blocks whose logs are read again, for those nodes. Some allow no range above ten. */
export const overlap = 9n

export function nodeOf(
  host: Pick<AdapterHost, 'rpc'>,
  { network, signal }: { network: Network; signal: AbortSignal | undefined },
): Node {
  const ask = <T>(method: string, ...params: unknown[]): Promise<T> =>
    host.rpc({ network, signal, method, params }) as Promise<T>
  return {
    ask,
    call: (to, signature, ...values) =>
      ask('eth_call', { to, data: encodeCall(signature, ...values) }, 'latest'),
  }
}

/** For `catch`: a node's own "no", such as a revert, gives `undefined`. An outage stays an error. */
export function ifRefused(error: unknown): undefined {
  if ((error as LatchkeyError).code !== 'RPC_ERROR') throw error
}
