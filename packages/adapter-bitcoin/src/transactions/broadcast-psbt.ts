import type { Latchkey } from '@latchkey/core'
import { spend } from '@latchkey/core/transactions/internal'
import type { BitcoinConnection } from '../connection.ts'
import type { SignedPsbt, SignPsbtParams } from './sign-psbt.ts'

export async function broadcastPsbt(
  client: Latchkey,
  request: SignPsbtParams & { signal?: AbortSignal | undefined },
): Promise<SignedPsbt> {
  let signed!: SignedPsbt
  await spend(client, {
    namespace: 'bip122',
    signal: request.signal,
    // A PSBT names its coins, so it cannot be mined twice.
    describe: () => ({ purpose: { kind: 'transaction', intents: [] } }),
    async ask({ connection, ...scope }) {
      signed = await (connection as BitcoinConnection).signPsbt({ ...scope, request })
      return { hash: signed.txid as string }
    },
  })
  return signed
}
