import type { Call } from '../../http/route.ts'
import { advance, type Outcome, type StoredRequest } from '../../requests/stored.ts'
import { recordEvent } from './record.ts'

/** Settles a signed request with what the chain said. Only the try that settles it tells the app. */
export function settleSigned(call: Call, stored: StoredRequest, outcome: Outcome): Promise<void> {
  const { result, error } = outcome
  const ids =
    typeof result === 'string' ? { hash: result } : (result as { hash?: string; id?: string })
  return call.site.db.transaction(async (db) => {
    const site = { ...call.site, db }
    const change = { from: 'signed', to: 'settled', outcome } as const
    if (!(await advance({ ...call, site }, stored.key, change)) || error) return
    await recordEvent(site, 'transaction.sent', stored.userId, {
      networkId: stored.chainId,
      hash: ids?.hash ?? null,
      ...(stored.request.method === 'wallet_sendCalls' && { batchId: ids?.id }),
    })
  })
}
