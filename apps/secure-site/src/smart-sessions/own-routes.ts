import { randomUUID } from 'node:crypto'
import { pciSchema } from '@latchkey/core/sessions/internal'
import { networkId } from '@latchkey/frame/schema'
import * as z from 'zod'
import { requireChain } from '../chains.ts'
import { limitStarts, route } from '../http/route.ts'
import { toAsker } from '../login/asker.ts'
import { insertRequest } from '../requests/stored.ts'
import { findSmartAccount } from '../smart/accounts.ts'
import { listSmartNetworks } from '../smart/networks.ts'
import { openScope } from '../smart/scope.ts'
import { requireEnrolled } from '../users/enrolments.ts'
import { requireWallet } from '../users/wallets.ts'
import { listGrants, readGrant } from './grants.ts'

const own = z.object({ user: z.uuid() })

/** A session outlives every login, so the account page lists and revokes them with no app. */
export const ownSessionRoutes = {
  'sessions/list': route(own, async ({ user }, call) => {
    const { site } = call
    const wallet = await requireWallet(site, await requireEnrolled(call, user))
    await limitStarts(call)
    const account = await findSmartAccount(site, wallet)
    const networks = (account ? listSmartNetworks(site, account) : []).map(async (chainId) => ({
      network: requireChain(site.chains, chainId).network,
      // A network that did not answer has no list, which is not an empty one.
      sessions: await listGrants(await openScope(call, { userId: user, chainId })).then(
        (all) => all.filter(({ status }) => status === 'active'),
        () => undefined,
      ),
    }))
    return { networks: await Promise.all(networks) }
  }),

  // It only makes a request, which is then reviewed and approved like any other.
  'sessions/revoke': route(
    own.extend({ chainId: networkId, pci: pciSchema }),
    async (input, call) => {
      const { user: userId, chainId, pci } = input
      await requireEnrolled(call, userId)
      await limitStarts(call)
      await readGrant(await openScope(call, { userId, chainId }), pci)
      const id = randomUUID()
      await insertRequest(call, id, {
        ...toAsker({ ...call, origin: call.site.url }, undefined),
        userId,
        session: null,
        chainId,
        request: { method: 'wallet_revokePermissions', params: [{ pci }] },
      })
      return { id }
    },
  ),
}
