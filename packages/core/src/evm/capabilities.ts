import { lazy } from '../base/lazy.ts'
import type { AdapterHost, ChainAdapter } from '../contracts/adapter.ts'

type Capabilities = Pick<
  ChainAdapter<'eip155'>,
  'getBalance' | 'loadLedger' | 'loadNames' | 'hasActivity'
>

const reads = lazy(() => import('./reads.ts'))

/** Balances, tokens, transfers and ENS, for an adapter to spread into itself. They need only `host.rpc`. */
export function evmCapabilities(getHost: () => AdapterHost): Capabilities {
  return {
    hasActivity: true,
    getBalance: async (params) => (await reads.load()).getBalance(getHost(), params),
    loadLedger: async () => (await reads.load()).loadLedger(getHost()),
    loadNames: async () => (await reads.load()).loadNames(getHost()),
  }
}
