import { bounded } from '../../base/wait.ts'
import type { Latchkey } from '../../kernel/latchkey.ts'

export interface CallsStatus {
  /** `partial`: some calls took effect and others did not. */
  readonly status: 'pending' | 'confirmed' | 'failed' | 'partial'
  readonly hashes: readonly string[]
}

interface Answer {
  status: number | string
  receipts?: { transactionHash: string; status: string }[]
}

export function toStatus(answer: unknown): CallsStatus {
  const { status, receipts } = answer as Answer
  const hashes = [...new Set(receipts?.map(({ transactionHash }) => transactionHash))]
  // Wallets on the first draft of EIP-5792 answer in words.
  const code = status === 'CONFIRMED' ? 200 : Number(status) || 100
  if (code < 200) return { status: 'pending', hashes }
  if (code >= 600) return { status: 'partial', hashes }
  const reverted = receipts?.some((receipt) => Number(receipt.status) === 0)
  return { status: code >= 300 || reverted ? 'failed' : 'confirmed', hashes }
}

/** Asks the wallet about a batch, such as one that was still pending when the page closed. */
export async function getCallsStatus(
  client: Latchkey,
  { id, signal }: { id: string; signal?: AbortSignal | undefined },
): Promise<CallsStatus> {
  const request = { method: 'wallet_getCallsStatus', params: [id] }
  return toStatus(await client.request({ namespace: 'eip155', signal, ...request }))
}

/** Asks until there is an answer. A failure to ask says nothing about what was sent. */
export async function poll<T>(ask: () => Promise<T | undefined>, signal: AbortSignal): Promise<T> {
  for (let gap = 250; ; gap = Math.min(gap * 1.5, 4_000)) {
    const answer = await bounded(ask(), { signal, timeout: 30_000 }).catch(() => undefined)
    if (answer) return answer
    await bounded(new Promise((resolve) => setTimeout(resolve, gap)), { signal })
  }
}
