import { SiteError } from '@latchkey/frame/schema'
import * as z from 'zod'
import { keepUser, scheduleDeletion } from '../backend/user-changes.ts'
import { limitStarts, orExpired, route, token, windowUrl } from '../http/route.ts'
import { accountPass, checkAccountPass } from '../login/account-pass.ts'
import { guardedAction, requireFresh, spendFresh } from '../login/fresh.ts'
import { notify } from '../mail/notify.ts'
import { requireEnrolled, revokeLinks } from '../users/enrolments.ts'
import { updateUser } from '../users/users.ts'
import { releaseKey, requireWallet } from '../users/wallets.ts'
import { describeAccount, listBalances, listFactors } from './overview.ts'
import { removeDevices, removeMethod, removePasskey } from './remove.ts'

const own = z.object({ user: z.uuid() })
const targeted = own.extend({ target: z.string().regex(/^[\w-]{1,1400}$/) })

export const accountRoutes = {
  'account/read': route(own, async ({ user }, call) =>
    describeAccount(call, await requireEnrolled(call, user)),
  ),

  'account/factors': route(accountPass, async (given, call) =>
    listFactors(call.site, await checkAccountPass(call, given)),
  ),

  'account/balances': route(own, async ({ user }, call) => {
    await limitStarts(call)
    return { balances: await listBalances(call.site, await requireEnrolled(call, user)) }
  }),

  'account/is-fresh': route(
    own.extend({ action: guardedAction }),
    async ({ user, action }, call) => {
      await requireFresh(call, user, action)
      return {}
    },
  ),

  'account/export': route(own, async (input, call) => {
    const user = await spendFresh(call, input.user, 'export')
    const material = await releaseKey(call.site, await requireWallet(call.site, user))
    await updateUser(call.site, user.id, { exportedAt: new Date(call.site.now()) })
    await notify(call, user.id, ({ mail }) => mail.exported({ project: call.project.name }))
    return material
  }),

  'account/unlink': route(targeted, async ({ user, target }, call) => {
    await removeMethod(call.site, (await spendFresh(call, user, 'unlink')).id, target)
    return {}
  }),

  'account/remove-passkey': route(targeted, async ({ user, target }, call) => {
    await removePasskey(call.site, (await spendFresh(call, user, 'removePasskey')).id, target)
    return {}
  }),

  'account/remove-device': route(targeted, async ({ user, target }, call) => {
    await removeDevices(call.site, (await spendFresh(call, user, 'removeDevice')).id, {
      id: target,
    })
    return {}
  }),

  'account/sign-out-everywhere': route(own, async ({ user }, call) => {
    await spendFresh(call, user, 'signOutEverywhere')
    await removeDevices(call.site, user, { except: call.browser.require() })
    return {}
  }),

  'account/delete': route(own, async (input, call) => {
    const { site, project } = call
    const user = await spendFresh(call, input.user, 'delete')
    if (!user.exportedAt) throw new SiteError('EXPORT_FIRST')
    const days = site.config.DELETION_GRACE_DAYS
    await scheduleDeletion(site, user)
    const link = windowUrl(call, { account: user.id })
    await notify(call, user.id, ({ mail }) => ({
      ...mail.deletion({ project: project.name, days }),
      link,
    }))
    return {}
  }),

  'account/keep': route(own, async ({ user }, call) => {
    await keepUser(call.site, await requireEnrolled(call, user))
    return {}
  }),

  'revoke/read': route(z.object({ link: token }), async ({ link }, { site, project }) => ({
    label: orExpired(await revokeLinks.get(site, [project.id, link])).label,
  })),

  'revoke/confirm': route(z.object({ link: token }), async ({ link }, { site, project }) => {
    // A link that did nothing must work again.
    await site.db.transaction(async (db) => {
      const store = { ...site, db }
      const { userId, enrolment } = orExpired(await revokeLinks.take(store, [project.id, link]))
      await removeDevices(store, userId, { id: enrolment })
    })
    return {}
  }),
}
