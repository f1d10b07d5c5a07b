import { SiteError } from '../schema/failure.ts'
import type { NotSafeRequest } from '../schema/rpc.ts'
import { previewRequest } from '../smart/preview.ts'
import type { Prepared, ReviewContext } from './prepared.ts'

export type {
  Action,
  Field,
  Obstacle,
  Prepared,
  Review,
  ReviewContext,
  Signed,
  Token,
  Warning,
} from './prepared.ts'

/** Decodes a request and fixes all that it leaves open. Each chain's library loads on demand. */
export async function prepareRequest(
  request: NotSafeRequest,
  context: ReviewContext,
): Promise<Prepared> {
  if (request.method.startsWith('solana_') !== context.networkId.startsWith('solana:'))
    throw new SiteError('UNSUPPORTED_CHAIN', {
      message: `${request.method} does not work on ${context.networkId}`,
    })
  const smart =
    context.smart &&
    (await (await import('../smart/prepare.ts')).prepareSmart(request, context, context.smart))
  if (smart) return smart
  if (request.method === 'wallet_moveEverything' && context.idleVersion) {
    const { prepareRescue } = await import('../smart/rescue.ts')
    return prepareRescue(request.params[0], context.idleVersion, context)
  }
  const previewing = previewRequest(request, context)
  // A request that cannot be read fails both, and the review has the better reason.
  previewing.catch(() => {})
  return { ...(await preparePlain(request, context)), preview: await previewing }
}

async function preparePlain(request: NotSafeRequest, context: ReviewContext): Promise<Prepared> {
  switch (request.method) {
    case 'personal_sign':
      return (await import('./evm/message.ts')).prepareMessage(request.params, context)
    case 'eth_signTypedData_v4':
      return (await import('./evm/typed-data.ts')).prepareTypedData(request.params, context)
    case 'eth_sendTransaction':
      return (await import('./evm/transaction.ts')).prepareTransaction(request.params[0], context)
    case 'solana_signMessage':
      return (await import('./solana/message.ts')).prepareMessage(request.params.message, context)
    case 'solana_signTransaction':
    case 'solana_signAllTransactions':
    case 'solana_signAndSendTransaction':
      return (await import('./solana/transaction.ts')).prepareTransactions(request, context)
    default:
      throw new SiteError('UNSUPPORTED', { message: `${request.method} needs a smart account` })
  }
}
