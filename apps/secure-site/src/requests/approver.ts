import { id, SiteError } from '@latchkey/frame/schema'
import * as z from 'zod'
import { listFactors } from '../account/overview.ts'
import { relay, requireChain } from '../chains.ts'
import { type Call, route } from '../http/route.ts'
import { describeAsker } from '../login/asker.ts'
import { logoPath } from '../projects/brand.ts'
import { contractAt, contracts } from '../projects/tables.ts'
import { describeForApproval } from '../smart/accounts.ts'
import { isEnrolled, requireEnrolled } from '../users/enrolments.ts'
import type { User } from '../users/users.ts'
import { releaseKey, requireWallet } from '../users/wallets.ts'
import { broadcast } from './broadcast.ts'
import { advance, loadRequest, type StoredRequest } from './stored.ts'

const named = z.object({ id })
const signed = z.object({
  id,
  result: z.unknown(),
  broadcast: z
    .object({
      method: z.enum(['eth_sendRawTransaction', 'eth_sendUserOperation', 'sendTransaction']),
      params: z.array(z.unknown()),
    })
    .optional(),
})
const refusal = z.object({
  id,
  code: z.enum([
    'REJECTED',
    'INVALID_INPUT',
    'METHOD_NOT_ALLOWED',
    'NOTHING_TO_MOVE',
    'UNSUPPORTED',
    'UNSUPPORTED_CHAIN',
  ]),
  message: z.string().max(2_000).optional(),
})

async function loadEnrolled(call: Call, id: string): Promise<StoredRequest & { user: User }> {
  const stored = await loadRequest(call, id)
  return { ...stored, user: await requireEnrolled(call, stored.userId) }
}

/** The side of the approval frame and the window. */
export const approverRoutes = {
  'request/read': route(named, async ({ id }, call) => {
    const stored = await loadRequest(call, id)
    const shown = { asker: describeAsker(call, stored), state: stored.state }
    if (!(await isEnrolled(call, stored.userId)))
      return {
        ...shown,
        enrolled: false as const,
        factors: await listFactors(call.site, stored.userId),
      }
    const wallet = await requireWallet(call.site, await requireEnrolled(call, stored.userId))
    const { network } = requireChain(call.site.chains, stored.chainId)
    const { request, userId } = stored
    return {
      ...shown,
      enrolled: true as const,
      request,
      userId,
      network,
      addresses: wallet.addresses,
      project: { name: call.project.name, logo: logoPath(call.project) },
      needsPasskey: !wallet.wrappedKey,
      ...(await describeForApproval(call.site, wallet, stored.chainId)),
    }
  }),

  'request/rpc': route(
    z.object({ id, method: z.string(), params: z.array(z.unknown()) }),
    async ({ id, ...request }, call) => {
      const { chainId, userId } = await loadEnrolled(call, id)
      return relay(requireChain(call.site.chains, chainId), request, {
        limiter: call.site.limiter,
        userId,
      })
    },
  ),

  'request/contract': route(z.object({ id, address: z.string().max(42) }), async (input, call) => {
    const { chainId: networkId } = await loadEnrolled(call, input.id)
    const [contract] = await call.site.db
      .select({ name: contracts.name, abi: contracts.abi })
      .from(contracts)
      .where(contractAt({ projectId: call.project.id, networkId, address: input.address }))
    return { contract }
  }),

  'request/unlock': route(named, async ({ id }, call) => {
    const { state, user } = await loadEnrolled(call, id)
    if (state !== 'pending') throw new SiteError('EXPIRED')
    return releaseKey(call.site, await requireWallet(call.site, user))
  }),

  // Safe to repeat: the first bytes to be stored are the only ones ever sent.
  'request/complete': route(signed, async ({ id, result, broadcast: send }, call) => {
    const { key } = await loadEnrolled(call, id)
    const outcome = { result, ...(send && { broadcast: send }) }
    await advance(call, key, { from: 'pending', to: send ? 'signed' : 'settled', outcome })
    const stored = await loadRequest(call, id)
    if (stored.state === 'signed') await broadcast(call, stored)
    const { error } = (await loadRequest(call, id)).outcome ?? {}
    if (error) throw SiteError.from(error)
    return {}
  }),

  // Needs no enrolment, so that anyone shown a request can say no to it.
  'request/refuse': route(refusal, async ({ id, code, message }, call) => {
    const outcome = { error: { code, ...(message && { message }) } }
    const { key } = await loadRequest(call, id)
    if (await advance(call, key, { from: 'pending', to: 'settled', outcome })) return {}
    const earlier = (await loadRequest(call, id)).outcome?.error?.code
    if (earlier === 'ABORTED' || refusal.shape.code.safeParse(earlier).success) return {}
    throw new SiteError('ALREADY_APPROVED')
  }),
}
