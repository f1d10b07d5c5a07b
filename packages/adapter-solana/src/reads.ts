// Behind one import, so that the names of the ledger's many parts are not in the page's first script.
import type { AdapterHost } from '@latchkey/core'
import type { Ledger } from '@latchkey/core/adapter'
import { type BalanceParams, lazy } from '@latchkey/core/internal'

const ledger = lazy(async () => (await import('./ledger/ledger.ts')).createLedger)

export const loadLedger = async (host: AdapterHost): Promise<Ledger<'solana'>> =>
  (await ledger.load())(host)

export async function getBalance(
  host: AdapterHost,
  { address, ...scope }: BalanceParams,
): Promise<bigint> {
  const params = [address, { commitment: 'confirmed' }]
  const answer = await host.rpc({ ...scope, method: 'getBalance', params })
  return BigInt((answer as { value: number | bigint }).value)
}
