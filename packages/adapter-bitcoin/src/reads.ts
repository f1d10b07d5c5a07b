// Behind one import, so that the names of these files' many parts are not in the page's first script.
import type { AdapterHost } from '@latchkey/core'
import { type Ledger, loaded } from '@latchkey/core/adapter'
import { type BalanceParams, lazy } from '@latchkey/core/internal'
import type { BitcoinConnection } from './connection.ts'

const ledger = lazy(async () => (await import('./ledger/ledger.ts')).createLedger)

export const loadLedger = async (
  host: AdapterHost,
  opened: Map<string, BitcoinConnection>,
): Promise<Ledger<'bip122'>> => (await ledger.load())(host, opened)

export async function getBalance(
  host: AdapterHost,
  { address, ...scope }: BalanceParams,
): Promise<bigint> {
  const { createEsplora } = await loaded(import('./esplora.ts'))
  return createEsplora(host, scope).getBalance(address)
}
