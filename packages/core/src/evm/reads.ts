// Behind one import, so that the names of these files' many parts are not in the page's first script.
import { loaded } from '../base/wait.ts'
import type { AdapterHost, BalanceParams } from '../contracts/adapter.ts'
import type { Ledger } from '../contracts/ledger.ts'
import type { NameService } from '../contracts/names.ts'

export const loadLedger = async (host: AdapterHost): Promise<Ledger<'eip155'>> =>
  (await loaded(import('./ledger/ledger.ts'))).createLedger(host)

export const loadNames = async (host: AdapterHost): Promise<NameService> =>
  (await loaded(import('./names/ens.ts'))).createEns(host)

export async function getBalance(
  host: AdapterHost,
  { address, ...scope }: BalanceParams,
): Promise<bigint> {
  const params = [address, 'latest']
  return BigInt((await host.rpc({ ...scope, method: 'eth_getBalance', params })) as string)
}
