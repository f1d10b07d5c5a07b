import { calls, type SiteConfig } from '@latchkey/frame/schema'
import { countActive } from '../backend/stats.ts'
import { withEvent } from '../backend/user-changes.ts'
import { relay, requireChain } from '../chains.ts'
import { type Call, frameRoute, nothing } from '../http/route.ts'
import type { Site } from '../site.ts'
import { withDeployed } from '../smart/accounts.ts'
import { listSmartNetworks } from '../smart/networks.ts'
import { readSmart } from '../smart/reads.ts'
import { listOwnEnrolments } from '../users/enrolments.ts'
import { listIdentities } from '../users/identities.ts'
import { describeUser, endSession, requireSession } from '../users/sessions.ts'
import type { Project } from '../users/users.ts'
import { requireWallet, setAccountType } from '../users/wallets.ts'
import { withAccountPass } from './account-pass.ts'

export function listMethods(site: Site): SiteConfig['methods'] {
  return [
    ...(site.mailer ? [{ id: 'email', name: 'Email' }] : []),
    ...[...site.providers].map(([id, { name }]) => ({ id, name })),
    ...(site.config.FARCASTER_RPC_URL ? [{ id: 'farcaster', name: 'Farcaster' }] : []),
  ]
}

export const isWindowOnly = ({ keyMode, settings }: Project): boolean =>
  keyMode === 'passkey' || Boolean(settings.loginInWindow)

async function knowsFarcaster(call: Call): Promise<boolean> {
  if (!call.site.config.FARCASTER_RPC_URL) return false
  for (const { userId } of await listOwnEnrolments(call))
    if ((await listIdentities(call.site, userId)).some((one) => one.provider === 'farcaster'))
      return true
  return false
}

export const frameRoutes = {
  'frame/hello': frameRoute(
    nothing,
    async (_, call): Promise<SiteConfig> => ({
      methods: listMethods(call.site),
      networkIds: [...call.site.chains.keys()],
      windowOnly: isWindowOnly(call.project),
      passkeyLogin: true,
      farcasterInApp: await knowsFarcaster(call),
    }),
  ),

  'frame/user': frameRoute(nothing, async (_, call) => {
    const { user, provider, tokenHash } = await requireSession(call)
    await countActive(call.site, user)
    const described = await withDeployed(call.site, user, await describeUser(call, user, provider))
    return { user: withAccountPass(call.site, described, tokenHash) }
  }),

  'frame/sign-out': frameRoute(nothing, async (_, call) => {
    await endSession(call)
    return {}
  }),

  'frame/rpc': frameRoute(calls.rpc.payload, async ({ chainId, request }, call) => {
    const { user, userId } = await requireSession(call)
    const chain = requireChain(call.site.chains, chainId)
    const answer = await readSmart(call, user, { chainId, request })
    if (answer) return answer
    return relay(chain, request, { limiter: call.site.limiter, userId })
  }),

  // Gives the type in force, which stays the stored one where the asked-for type is not on offer.
  'frame/account-type': frameRoute(calls.setPreferredAccount.payload, async ({ type }, call) => {
    const wallet = await requireWallet(call.site, (await requireSession(call)).user)
    const { accountType: fixed = type } = call.project.settings
    if (type !== fixed || (type === 'smartAccount' && !listSmartNetworks(call.site).length))
      return { type: wallet.accountType }
    if (type !== wallet.accountType)
      await withEvent(call.site, 'user.updated', { id: wallet.userId }, (store) =>
        setAccountType(store, wallet, type),
      )
    return { type }
  }),

  'frame/smart-account-networks': frameRoute(nothing, async (_, { site }) => ({
    networkIds: listSmartNetworks(site),
  })),
}
