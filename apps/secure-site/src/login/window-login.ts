import { calls, id, SiteError } from '@latchkey/frame/schema'
import * as z from 'zod'
import { findIssuer } from '../backend/own-login/issuers.ts'
import { defineTicket, minutes } from '../database/tickets.ts'
import { frameRoute, limitStarts, nothing, orExpired, route, token } from '../http/route.ts'
import { createToken, isSame } from '../keys/secrets.ts'
import { logoPath } from '../projects/brand.ts'
import { isStillEnrolled } from '../users/enrolments.ts'
import { requireUser } from '../users/users.ts'
import { findWallet } from '../users/wallets.ts'
import { type Asker, describeAsker, toAsker } from './asker.ts'
import { listMethods } from './frame.ts'
import { logIn } from './log-in.ts'
import { passkeyOfferRoutes } from './passkey-offer.ts'

interface Login extends Asker {
  provider: string
  email: string | undefined
  claim: string
}

/** A login that an app began and the window finishes. Both are named by the project and its id. */
export const logins = defineTicket<Login>('window login', 15 * minutes)
export const loginResults = defineTicket<
  { userId: string; provider: string; browser?: string } | 'cancelled'
>('window login result', 15 * minutes)

const start = z.object({
  ...calls.connectSocial.payload.shape,
  theme: z.optional(calls.syncTheme.payload),
})

export const windowLoginRoutes = {
  'frame/login/start': frameRoute(start, async ({ id, provider, email, theme }, call) => {
    if (provider !== 'passkey' && !listMethods(call.site).some((method) => method.id === provider))
      throw new SiteError('UNSUPPORTED')
    await limitStarts(call)
    const login = { ...toAsker(call, theme), provider, email, claim: createToken() }
    if (!(await logins.create(call.site, [call.project.id, id], login)))
      throw new SiteError('INVALID_INPUT', { message: 'id: already used' })
    return { claim: login.claim, matchCode: login.matchCode }
  }),

  'frame/login/poll': frameRoute(z.object({ id, claim: token }), async ({ id, claim }, call) => {
    const { site, project } = call
    const name = [project.id, id]
    const login = orExpired(await logins.get(site, name))
    if (!isSame(login.claim, claim) || login.origin !== call.origin) throw new SiteError('EXPIRED')
    const result = await loginResults.get(site, name)
    if (!result) return {}
    if (result === 'cancelled') throw new SiteError('REJECTED')
    const user = await requireUser(site, project, result.userId)
    // A proof must not outlast a change of email, or a sign-out, that came after it.
    if (result.browser && !(await isStillEnrolled(site, user.id, result.browser)))
      throw new SiteError('EXPIRED')
    // In a passkey project, the window is still making the wallet.
    if (!(await findWallet(site, user))) return {}
    orExpired(await logins.take(site, name))
    await loginResults.take(site, name)
    return logIn(call, user, result.provider)
  }),

  'window/project': route(nothing, async (_, { site, project }) => ({
    name: project.name,
    logo: logoPath(project),
    methods: listMethods(site),
    hasOwnLogin: Boolean(await findIssuer(site, project.id)),
  })),

  ...passkeyOfferRoutes,

  'login/read': route(z.object({ id }), async ({ id }, call) => {
    const login = orExpired(await logins.get(call.site, [call.project.id, id]))
    return { ...describeAsker(call, login), provider: login.provider, email: login.email }
  }),

  'login/cancel': route(z.object({ id }), async ({ id }, { site, project }) => {
    if (await logins.get(site, [project.id, id]))
      await loginResults.put(site, [project.id, id], 'cancelled')
    return {}
  }),
}
