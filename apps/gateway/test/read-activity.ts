import { createLatchkey } from '@latchkey/core'
import { activity } from '@latchkey/core/activity'
import { ethersAdapter } from '../../../packages/adapter-ethers/src/v6/index.ts'

/** An account's whole Activity, as a browser that has never seen the account reads it. */
export async function readActivity(gateway, network, address: string, adapter = ethersAdapter()) {
  const client = createLatchkey({
    metadata: { name: 'Test', url: 'https://app.example' },
    networks: [network],
    adapters: [adapter],
    gatewayUrl: gateway.url,
    projectId: 'app',
  })
  try {
    const key = `${network.caipNetworkId ?? `eip155:${network.id}`}:${address}`
    const lists = activity(client)
    await lists.fetch(key)
    while (lists.get()[key].hasMore) await lists.loadMore(key)
    return lists.get()[key]
  } finally {
    client.destroy()
  }
}

/** What a row says happened to the account's balances, with its fee. The native token is ''. */
export function changesOf({ status, transfers, fee = 0n }) {
  const changes = { '': -fee }
  for (const { address = '', sign, amount } of status === 'failed' ? [] : transfers)
    changes[address] = (changes[address] ?? 0n) + amount * { '+': 1n, '-': -1n, '': 0n }[sign]
  return Object.fromEntries(Object.entries(changes).filter(([, amount]) => amount))
}
