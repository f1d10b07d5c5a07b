import { loaded } from '../base/wait.ts'
import type { AdapterHost, ChainAdapter } from '../contracts/adapter.ts'

type Capabilities = Pick<ChainAdapter<'eip155'>, 'loadLedger' | 'loadNames' | 'hasActivity'>

/** Tokens, transfers and ENS, for an adapter to spread into itself. They need only `host.rpc`. */
export function evmCapabilities(getHost: () => AdapterHost): Capabilities {
  return {
    hasActivity: true,
    loadLedger: async () => (await loaded(import('./ledger/ledger.ts'))).createLedger(getHost()),
    loadNames: async () => (await loaded(import('./names/ens.ts'))).createEns(getHost()),
  }
}
