import type { Preview } from '@latchkey/core/preview'
import type { NotSafeRequest } from '../schema/rpc.ts'
import type { ReviewContext } from '../site/prepared.ts'

async function simulateSolana(
  transaction: string,
  { rpc, addresses }: ReviewContext,
): Promise<Preview> {
  const [{ previewSolana }, { decodeMessage }] = await Promise.all([
    import('@latchkey/core/preview/internal'),
    import('./solana-message.ts'),
  ])
  return previewSolana(rpc, {
    owner: addresses.solana,
    transaction,
    message: decodeMessage(transaction),
  })
}

/** Simulates a plain account's request. A signature has no preview. */
export async function previewRequest(
  { method, params }: NotSafeRequest,
  context: ReviewContext,
): Promise<Preview | undefined> {
  switch (method) {
    case 'eth_sendTransaction': {
      const [{ to, value = '0x0', data, input }] = params
      if (!to) return { status: 'unavailable' }
      const { previewEvm } = await import('@latchkey/core/preview/internal')
      const calls = [{ to, value: BigInt(value), data: data ?? input }]
      return previewEvm(context.rpc, { from: context.addresses.eip155, calls })
    }
    case 'solana_signTransaction':
    case 'solana_signAndSendTransaction':
      return simulateSolana(params.transaction, context)
    case 'solana_signAllTransactions': {
      // A node runs one at a time, and each may depend on the one before.
      const [only, other] = params.transactions
      return only && !other ? simulateSolana(only, context) : { status: 'unavailable' }
    }
    default:
      return undefined
  }
}
