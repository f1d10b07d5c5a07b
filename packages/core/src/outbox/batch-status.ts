/** What became of a batch. */
export interface CallsStatus {
  /** `partial`: some calls took effect and others did not. */
  readonly status: 'pending' | 'confirmed' | 'failed' | 'partial'
  readonly hashes: readonly string[]
}

interface Answer {
  status: number | string
  receipts?: { transactionHash: string; status: string }[]
}

/** Reads a wallet's answer to `wallet_getCallsStatus`. Gives `undefined` when the wallet has lost track. */
export function toStatus(answer: unknown): CallsStatus | undefined {
  const { status, receipts } = answer as Answer
  const hashes = [...new Set(receipts?.map(({ transactionHash }) => transactionHash))]
  // Wallets on the first draft of EIP-5792 answer in words.
  const code = status === 'CONFIRMED' ? 200 : Number(status) || 100
  if (code < 200) return { status: 'pending', hashes }
  if (code >= 600) return { status: 'partial', hashes }
  // MetaMask says this of a batch that was sped up, and so may well have run.
  if (code >= 500 && !hashes.length) return undefined
  const reverted = receipts?.some((receipt) => Number(receipt.status) === 0)
  return { status: code >= 300 || reverted ? 'failed' : 'confirmed', hashes }
}

/** Reads a wallet's answer to `wallet_sendCalls`, which the first draft gave as a bare id. */
export const toBatchId = (answer: unknown): unknown =>
  typeof answer === 'string' ? answer : (answer as { id?: unknown } | undefined)?.id
