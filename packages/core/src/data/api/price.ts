import type { Token } from '../../contracts/ledger.ts'
import type { Latchkey } from '../../kernel/latchkey.ts'
import { gateway } from './gateway.ts'

/** In US dollars for one whole token on the active network, where the gateway knows. */
export async function readPrice(
  client: Latchkey,
  { token, signal }: { token: Token; signal: AbortSignal },
): Promise<number | undefined> {
  const id = `${client.getNetwork().caipNetworkId}:${token.address ?? 'native'}`
  const { fungibles } = await gateway(client).post<{ fungibles: { price?: unknown }[] }>(
    '/v1/fungible/price',
    { body: { currency: 'usd', addresses: [id] }, signal },
  )
  const price = fungibles[0]?.price
  return typeof price === 'number' ? price : undefined
}
