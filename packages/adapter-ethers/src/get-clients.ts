import type { Latchkey } from '@latchkey/core'
import { withConnection } from '@latchkey/core/internal'
import type { EthersConnection } from './connection.ts'
import type { Library } from './library.ts'

export function getClients<Clients>(
  client: Latchkey,
  { type }: Library<Clients>,
): Promise<Clients> {
  return withConnection(
    client,
    { namespace: 'eip155', type },
    { asksNothing: true },
    (connection: EthersConnection<Clients>, scope, { check }) =>
      connection.getClients(scope, check),
  )
}
