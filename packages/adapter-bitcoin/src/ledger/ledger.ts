import type { AdapterHost } from '@latchkey/core'
import type { Ledger } from '@latchkey/core/adapter'
import type { BitcoinConnection } from '../connection.ts'
import { createEsplora } from '../esplora.ts'
import { checkTransaction } from './check-transaction.ts'
import { parseRecipient, readAddress } from './recipient.ts'
import { prepareTransfer, type Spender } from './transfer.ts'

export function createLedger(
  host: AdapterHost,
  opened: ReadonlyMap<string, BitcoinConnection>,
): Ledger<'bip122'> {
  const spenderOf = (address: string): Spender | undefined =>
    [...opened.values()]
      .findLast(({ getState }) => getState()?.accounts.some((own) => own.address === address))
      ?.getSpender()
  return {
    parseAddress: (text, network) => readAddress(text, network).address,
    parseRecipient: (text, network) => parseRecipient(text, { network, networks: host.networks }),
    readTokens: async () => [],
    prepareTransfer: (params) =>
      prepareTransfer(createEsplora(host, params), spenderOf(params.address), params),
    checkTransaction: (params) => checkTransaction(createEsplora(host, params), params),
  }
}
