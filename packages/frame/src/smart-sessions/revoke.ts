import { isRevoked, pciSchema, toDelegations } from '@latchkey/core/sessions/internal'
import * as z from 'zod/mini'
import { parse, SiteError } from '../schema/failure.ts'
import type { Prepared } from '../site/prepared.ts'
import type { Execution } from '../smart/account.ts'
import type { SmartContext } from '../smart/context.ts'
import { prepareOperation, withResult } from '../smart/operation.ts'
import { describeGrant } from './describe.ts'

export async function prepareRevocation(given: unknown, context: SmartContext): Promise<Prepared> {
  const { pci } = parse(z.object({ pci: pciSchema }), given)
  const grant = await context.smart.readGrant(pci)
  // Equal permissions are one delegation, and revoking it twice would revert.
  const calls = new Map<bigint, Execution>()
  for (const delegation of toDelegations(grant))
    if (!(await isRevoked(context.rpc, delegation)))
      calls.set(delegation.hash, { ...delegation.revocation, value: 0n })
  if (!calls.size)
    throw new SiteError('INVALID_INPUT', { message: 'This session is already revoked' })
  const review = { purpose: 'revoke', grant: await describeGrant(grant, context) } as const
  const prepared = await prepareOperation(
    { calls: [...calls.values()], describe: () => [], review },
    context,
  )
  return withResult(prepared, () => ({ account: `${context.networkId}:${grant.address}` }))
}
