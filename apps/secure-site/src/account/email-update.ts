import { calls, id, type Result, SiteError } from '@latchkey/frame/schema'
import { and, eq, inArray, ne, sql } from 'drizzle-orm'
import * as z from 'zod'
import { recordEvent } from '../backend/webhooks/record.ts'
import { enrolments, sessions } from '../database/tables.ts'
import { defineTicket, minutes } from '../database/tickets.ts'
import { type Call, frameRoute, limitStarts, orExpired, route } from '../http/route.ts'
import { requireFresh, spendFresh } from '../login/fresh.ts'
import { notify } from '../mail/notify.ts'
import { listIdentities, proofEmail, replaceEmail } from '../users/identities.ts'
import { requireSession } from '../users/sessions.ts'
import { endSessions } from '../users/sign-out.ts'
import { changeUser } from '../users/users.ts'

type Update = Result<'updateEmail'> & {
  email: string
  /** The app's login that asked. */
  session?: string
}

/** Lets the app suggest an address and follow along. Both codes are typed in the window. */
const updates = defineTicket<Update>('email update', 30 * minutes)

/**
 * Whoever holds the old mailbox loses the logins that it made, and every browser but this one must
 * be verified again. The fresh check is spent with the change, so a taken address does not use it up.
 */
export async function moveEmail(
  call: Call,
  userId: string,
  email: string,
  update: string | undefined,
): Promise<void> {
  const browser = call.browser.require()
  const before = await changeUser(call.site, userId, async (site) => {
    const user = await spendFresh({ ...call, site }, userId, 'changeEmail')
    const old = proofEmail(await listIdentities(site, userId))
    if (!old) throw new SiteError('UNSUPPORTED')
    const providers = await replaceEmail(site, user, email)
    const asking = update ? await updates.get(site, [userId, update]) : undefined
    await site.db
      .delete(enrolments)
      .where(and(eq(enrolments.userId, userId), ne(enrolments.browser, browser)))
    const elsewhere = and(
      inArray(sessions.provider, providers),
      sql`${sessions.browser} is distinct from ${browser}`,
      ne(sessions.tokenHash, asking?.session ?? ''),
    )
    await endSessions(site, userId, 'emailChanged', elsewhere)
    if (update) await updates.put(site, [userId, update], { action: 'DONE', email })
    await recordEvent(site, 'user.updated', userId)
    return old
  })
  const project = call.project.name
  await notify(call, userId, ({ mail }) => mail.emailChanged({ project }), before)
}

const named = z.object({ user: z.uuid(), id })

export const emailUpdateRoutes = {
  'frame/email-update/start': frameRoute(calls.updateEmail.payload, async ({ id, email }, call) => {
    const { userId, tokenHash: session } = await requireSession(call)
    if (!proofEmail(await listIdentities(call.site, userId))) throw new SiteError('UNSUPPORTED')
    await limitStarts(call)
    await updates.create(call.site, [userId, id], { action: 'VERIFY_PRIMARY_OTP', email, session })
    return { action: 'VERIFY_PRIMARY_OTP' }
  }),

  'frame/email-update/poll': frameRoute(z.object({ id }), async ({ id }, call) => {
    const { userId } = await requireSession(call)
    return { action: orExpired(await updates.get(call.site, [userId, id])).action }
  }),

  // The window calls this once the first check has passed.
  'email-update/continue': route(named, async ({ user, id }, call) => {
    await requireFresh(call, user, 'changeEmail')
    const update = orExpired(await updates.get(call.site, [user, id]))
    await updates.put(call.site, [user, id], { ...update, action: 'VERIFY_SECONDARY_OTP' })
    return { email: update.email }
  }),
}
