import type { CaipNetworkId } from '@latchkey/core'
import type { Channel } from './channel.ts'
import type { ByNetwork } from './claims.ts'

/** The last part of a CAIP id. Wallets send ids and bare values alike. */
const lastPart = (value: unknown): string => String(value).split(':').pop() as string

/** Most wallets hold one account on all chains, and announce a new one for only one of them. */
function spread<Value>(channel: Channel, said: ByNetwork<Value>): ByNetwork<Value> {
  const implied = Object.entries(said).flatMap(([networkId, value]) =>
    channel.alike(networkId as CaipNetworkId).map((other) => [other, value]),
  )
  return { ...Object.fromEntries(implied), ...said }
}

/** A full account id names its own chain; a bare address is on the event's. */
function readAddresses(items: unknown[], networkId: CaipNetworkId): ByNetwork<string[]> {
  const found: ByNetwork<string[]> = {}
  for (const item of items) {
    // The pattern's time grows with the square of the length, and no account id is longer.
    if (typeof item !== 'string' || item.length > 256) continue
    const match = /^(?:(.+:.+):|.*:)?([-.%a-z\d]{1,128})$/i.exec(item)
    if (!match) continue
    const on = (match[1] ?? networkId) as CaipNetworkId
    found[on] = [...(found[on] ?? []), match[2] as string]
  }
  return Object.keys(found).length ? found : { [networkId]: [] }
}

export function applyEvent(
  channel: Channel,
  networkId: CaipNetworkId,
  { name, data }: { name: string; data: unknown },
): void {
  const { addresses, details } = channel.claim()
  if (name === 'accountsChanged' && Array.isArray(data))
    channel.update({
      addresses: { ...addresses, ...spread(channel, readAddresses(data, networkId)) },
    })
  if (name === 'bip122_addressesChanged')
    channel.update({ details: { ...details, ...spread(channel, { [networkId]: data }) } })
  if (name === 'chainChanged' && networkId.startsWith('eip155')) {
    const chainId = Number(lastPart(data))
    if (Number.isSafeInteger(chainId) && chainId > 0)
      channel.update({ networkId: `eip155:${chainId}` })
  }
}
