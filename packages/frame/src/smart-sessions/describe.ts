import type { Grant } from '@latchkey/core/sessions/internal'
import { readToken } from '../site/evm/tokens.ts'
import type { SmartContext, SmartReview } from '../smart/context.ts'

export async function describeGrant(
  grant: Grant,
  context: SmartContext,
): Promise<SmartReview['grant']> {
  const tokens = await Promise.all(
    grant.permissions.map(({ type, data }) =>
      type === 'erc20-token-transfer' ? readToken(data.address, context) : undefined,
    ),
  )
  return { ...grant, tokens }
}
