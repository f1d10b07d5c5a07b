import type { Latchkey } from '../../kernel/latchkey.ts'
import { type CallsStatus, toStatus } from '../../outbox/batch-status.ts'
import { lostTrack } from '../../outbox/outcome.ts'

/** Asks the wallet about a batch, such as one that was still pending when the page closed. */
export async function getCallsStatus(
  client: Latchkey,
  { id, signal }: { id: string; signal?: AbortSignal | undefined },
): Promise<CallsStatus> {
  const request = { method: 'wallet_getCallsStatus', params: [id] }
  const status = toStatus(await client.request({ namespace: 'eip155', signal, ...request }))
  if (!status) throw lostTrack()
  return status
}
