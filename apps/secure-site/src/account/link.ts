import { recordEvent } from '../backend/webhooks/record.ts'
import type { Call } from '../http/route.ts'
import { spendFresh } from '../login/fresh.ts'
import { findNoticeAddress, notify } from '../mail/notify.ts'
import { addIdentity, type Claim } from '../users/identities.ts'
import { changeUser } from '../users/users.ts'

/** The fresh check is spent with the change, so after a login that is taken, another can be tried. */
export async function linkMethod(call: Call, userId: string, claim: Claim): Promise<void> {
  const before = await changeUser(call.site, userId, async (site) => {
    const user = await spendFresh({ ...call, site }, userId, 'link')
    // The new login may belong to an intruder, so the notice goes where it went before.
    const address = await findNoticeAddress({ ...call, site }, userId)
    await addIdentity(site, user, claim)
    await recordEvent(site, 'user.updated', userId)
    return address
  })
  await notify(call, userId, ({ mail }) => mail.methodAdded({ project: call.project.name }), before)
}
