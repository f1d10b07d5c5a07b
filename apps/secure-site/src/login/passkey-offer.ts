import * as z from 'zod'
import { defineTicket, minutes } from '../database/tickets.ts'
import { type Call, orExpired, route } from '../http/route.ts'
import { listPasskeys } from '../passkeys/stored.ts'
import { requireEnrolled } from '../users/enrolments.ts'
import type { User } from '../users/users.ts'
import { grantFresh } from './fresh.ts'

/** Named by the browser and the user. It lasts as long as a fresh check, which it stands for. */
const offers = defineTicket<true>('passkey offer', 5 * minutes)

/** Call it with the proof that verified this browser, which then also serves for a first passkey. */
export async function offerPasskey({ site, browser }: Call, user: User): Promise<void> {
  if (!(await listPasskeys(site, user.id)).length)
    await offers.put(site, [browser.require(), user.id], true)
}

const own = z.object({ user: z.uuid() })

export const passkeyOfferRoutes = {
  'passkey-offer/read': route(own, async ({ user }, call) => {
    await requireEnrolled(call, user)
    return { offered: Boolean(await offers.get(call.site, [call.browser.require(), user])) }
  }),

  'passkey-offer/answer': route(own.extend({ yes: z.boolean() }), async ({ user, yes }, call) => {
    await requireEnrolled(call, user)
    const offer = await offers.take(call.site, [call.browser.require(), user])
    if (yes && orExpired(offer)) await grantFresh(call, user, 'addPasskey')
    return {}
  }),
}
