import { grantSchema, pciSchema } from '@latchkey/core/sessions/internal'
import { hasCode, id, SiteError } from '@latchkey/frame/schema'
import {
  currentVersion,
  deriveSmartAccount,
  isDelegated,
  readNonce,
} from '@latchkey/frame/site/smart'
import type { Hex } from 'viem'
import * as z from 'zod'
import { type Call, route } from '../http/route.ts'
import { loadRequest } from '../requests/stored.ts'
import { readGrant, saveGrant } from '../smart-sessions/grants.ts'
import { ownSessionRoutes } from '../smart-sessions/own-routes.ts'
import { requireEnrolled } from '../users/enrolments.ts'
import { findWallet } from '../users/wallets.ts'
import { findSecondAccount, versionFor } from './accounts.ts'
import { listSmartNetworks } from './networks.ts'
import { bytes, parseOperation } from './operation-schema.ts'
import { askPaymaster, costOf, findEarlier, quote } from './quote.ts'
import { openScope, type Scope } from './scope.ts'
import { allowsCalls, findPolicy, isNextNonce, reserve, slotOf } from './sponsorship.ts'

/** Everything here serves an enrolled browser, and one request that waits for it. */
async function openPending(call: Call, id: string): Promise<Scope & { origin: string }> {
  const stored = await loadRequest(call, id)
  await requireEnrolled(call, stored.userId)
  if (stored.state !== 'pending') throw new SiteError('EXPIRED')
  await call.site.limiter.take({ key: `smart:${stored.userId}`, limit: 60, windowMs: 60_000 })
  return { ...(await openScope(call, stored)), origin: stored.origin }
}

export const smartRoutes = {
  ...ownSessionRoutes,

  'smart/quote': route(
    z.object({ id, callData: bytes, spareGas: z.int().min(0).max(2_000_000) }),
    async (input, call) => {
      const scope = await openPending(call, input.id)
      const { account, network } = scope
      return quote(scope, input.callData, input.spareGas).catch(async (error) => {
        // The approver would then offer an ordinary transaction, and both might run.
        const fallsBack = hasCode(error, 'BUNDLER_UNAVAILABLE') && isDelegated(account)
        if (fallsBack && (await findEarlier(scope, await readNonce(network.node, account))))
          throw new SiteError('OPERATION_PENDING')
        throw error
      })
    },
  ),

  // The paymaster's answer is as good as money, so the cost is reserved before it is asked for.
  'smart/sponsor': route(z.object({ id, operation: z.unknown() }), async (input, call) => {
    const scope = await openPending(call, input.id)
    const { account, network, userId } = scope
    const operation = parseOperation(input.operation, scope)
    const policy = findPolicy(call, network.id)
    const slot = slotOf(call.site, network.id, account, BigInt(operation.nonce))
    const claim = { networkId: network.id, userId, slot, cost: costOf(operation) }
    // With its gas limits left out, a paymaster could fill in ones that were never counted.
    const priced = operation.paymasterVerificationGasLimit && operation.paymasterPostOpGasLimit
    const allowed = policy && priced && allowsCalls(policy, account, operation.callData)
    const answer =
      allowed &&
      (await isNextNonce(scope, operation.nonce)) &&
      !(await reserve(call, policy, claim)) &&
      (await askPaymaster(scope, 'pm_getPaymasterData', operation))
    if (!answer) throw new SiteError('SPONSORSHIP_REFUSED')
    return { paymaster: answer.paymaster, paymasterData: answer.paymasterData }
  }),

  'smart/save-grant': route(z.object({ id, grant: grantSchema }), async (input, call) => {
    const scope = await openPending(call, input.id)
    await saveGrant(scope, { ...input.grant, origin: scope.origin })
    return {}
  }),

  'smart/read-grant': route(z.object({ id, pci: pciSchema }), async (input, call) =>
    readGrant(await openPending(call, input.id), input.pci),
  ),

  'smart/export': route(
    z.object({ user: z.uuid(), owner: z.optional(z.string().regex(/^0x[\da-fA-F]{40}$/)) }),
    async ({ user, owner }, call) => {
      const { site } = call
      const wallet = await findWallet(site, await requireEnrolled(call, user))
      if (wallet) return { account: await findSecondAccount(site, wallet) }
      // A passkey project shows the phrase before the wallet is saved.
      const planned =
        owner && listSmartNetworks(site).length > 0 && versionFor(call.project) === currentVersion
      return { account: planned ? deriveSmartAccount(owner as Hex, currentVersion) : undefined }
    },
  ),
}
