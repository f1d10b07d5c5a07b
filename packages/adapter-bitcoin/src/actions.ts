import type { Latchkey } from '@latchkey/core'
import { loaded } from '@latchkey/core/adapter'
import { withConnection } from '@latchkey/core/internal'
import type { BitcoinConnection, MessageRequest } from './connection.ts'
import type { SignedPsbt, SignPsbtParams } from './transactions/sign-psbt.ts'

/** What to sign, and with which of the wallet's Bitcoin addresses. */
export interface SignBitcoinMessageParams extends MessageRequest {
  /** Any account that the wallet shared. Default: the selected one. */
  address?: string | undefined
  signal?: AbortSignal | undefined
}

const adapter = { namespace: 'bip122', type: 'bitcoin' } as const

/** Like `latchkey.signMessage`, with a choice of account and protocol. Gives base64. */
export function signMessage(client: Latchkey, params: SignBitcoinMessageParams): Promise<string> {
  const { message, protocol, address } = params
  return withConnection(client, adapter, params, (connection: BitcoinConnection, scope) =>
    connection.signMessage({ ...scope, address: address ?? scope.address, message, protocol }),
  )
}

/**
 * Has the wallet sign a PSBT: by default, every input that spends from its payment account.
 *
 * @example
 * const { txid } = await signPsbt(latchkey, { psbt, broadcast: true })
 */
export function signPsbt(
  client: Latchkey,
  params: SignPsbtParams & { signal?: AbortSignal | undefined },
): Promise<SignedPsbt> {
  return withConnection(
    client,
    adapter,
    // A broadcast has to hear of an abort itself, to say whether funds may have moved.
    params.broadcast ? {} : params,
    async (connection: BitcoinConnection, scope, { check }) => {
      check()
      if (!params.broadcast) return connection.signPsbt({ ...scope, request: params })
      return (await loaded(import('./transactions/broadcast-psbt.ts'))).broadcastPsbt(
        client,
        params,
      )
    },
  )
}
