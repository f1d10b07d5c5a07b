import { bounded } from '../../base/wait.ts'
import type { Latchkey } from '../../kernel/latchkey.ts'
import { gateway } from './gateway.ts'
import { remoteFeatures } from './remote-features.ts'
import { type HistoryItem, historyRoute } from './schemas/account.ts'

/** The latest purchases. History is worth showing without them, so a failure gives none. */
export async function readPurchases(
  client: Latchkey,
  { networkId, address }: { networkId: string; address: string },
): Promise<HistoryItem[]> {
  // Without them a purchase reads as a mint, so the flags are worth a short wait.
  await bounded(remoteFeatures(client).load(), { timeout: 3_000 }).catch(() => {})
  if (!remoteFeatures(client).get().flags?.onramp) return []
  return gateway(client)
    .get(historyRoute.path.replace(':address', encodeURIComponent(address)), {
      query: { chainId: networkId, onramp: 'coinbase' },
      schema: historyRoute.response,
      cache: 'no-cache',
      timeout: 3_000,
    })
    .then(
      ({ data }) => data,
      () => [],
    )
}

/** Marks the transfers that were purchases, and starts a first page with those still under way. */
export function withPurchases(
  items: HistoryItem[],
  purchases: HistoryItem[],
  isFirstPage: boolean,
): HistoryItem[] {
  const isIn = (list: HistoryItem[], { id }: HistoryItem): boolean =>
    list.some((item) => item.id === id)
  const underWay = purchases.filter(
    (item) => isFirstPage && item.metadata.status === 'pending' && !isIn(items, item),
  )
  return [...underWay, ...items].map((item) =>
    isIn(purchases, item)
      ? { ...item, metadata: { ...item.metadata, operationType: 'buy' } }
      : item,
  )
}
