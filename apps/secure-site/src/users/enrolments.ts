import { randomUUID } from 'node:crypto'
import { SiteError } from '@latchkey/frame/schema'
import { and, eq, gt } from 'drizzle-orm'
import { enrolments } from '../database/tables.ts'
import { defineTicket, minutes } from '../database/tickets.ts'
import { cookieLifeMs } from '../http/browser.ts'
import { type Call, windowUrl } from '../http/route.ts'
import { createToken } from '../keys/secrets.ts'
import { notify } from '../mail/notify.ts'
import type { Store } from '../site.ts'
import { changeUser, requireUser, type User, updateUser } from './users.ts'

type Enrolment = typeof enrolments.$inferSelect

export const revokeLinks = defineTicket<{ userId: string; enrolment: string; label: string }>(
  'revoke link',
  7 * 24 * 60 * minutes,
)

/** A browser's last use is kept to within this, so that most calls write nothing. */
const lastUseStepMs = 5 * minutes

function macParts(
  row: Pick<Enrolment, 'browser' | 'secretHash' | 'userId' | 'expiresAt'>,
): string[] {
  return ['enrolment', row.browser, row.secretHash, row.userId, row.expiresAt.toISOString()]
}

export function verifyEnrolment({ secrets }: Store, row: Enrolment): void {
  secrets.verify(row.mac, ...macParts(row))
}

/** In every project, since one cookie names the browser to them all. */
export async function listOwnEnrolments({ site, browser }: Call): Promise<Enrolment[]> {
  if (!browser.id) return []
  const rows = await site.db
    .select()
    .from(enrolments)
    .where(
      and(
        eq(enrolments.browser, browser.id),
        eq(enrolments.secretHash, browser.secretHash),
        gt(enrolments.expiresAt, new Date(site.now())),
      ),
    )
  for (const row of rows) verifyEnrolment(site, row)
  return rows
}

/** Asking counts as a use of the browser. */
export async function isEnrolled(call: Call, userId: string | undefined): Promise<boolean> {
  const { db, now } = call.site
  const row = (await listOwnEnrolments(call)).find((one) => one.userId === userId)
  if (row && now() - (row.lastUsedAt ?? row.createdAt).getTime() > lastUseStepMs)
    await db
      .update(enrolments)
      .set({ lastUsedAt: new Date(now()) })
      .where(eq(enrolments.id, row.id))
  return row !== undefined
}

/** Whether a browser, which need not be the caller's, has not been removed since it was verified. */
export async function isStillEnrolled(
  { db }: Store,
  userId: string,
  browser: string,
): Promise<boolean> {
  const row = and(eq(enrolments.userId, userId), eq(enrolments.browser, browser))
  return (await db.$count(enrolments, row)) > 0
}

export async function requireEnrolled(call: Call, userId: string): Promise<User> {
  if (!(await isEnrolled(call, userId))) throw new SiteError('NOT_ENROLLED')
  return requireUser(call.site, call.project, userId)
}

/** Only for a proof given at top level, in the request that gave it. */
export async function enrol(call: Call, user: User): Promise<void> {
  const { site, browser, project } = call
  const held = await listOwnEnrolments(call)
  if (held.some((row) => row.userId === user.id)) return

  const createdAt = new Date(site.now())
  const expiresAt = new Date(site.now() + cookieLifeMs)
  const id = randomUUID()
  const added = {
    id,
    browser: browser.require(),
    userId: user.id,
    label: browser.label,
    createdAt,
    expiresAt,
  }
  const token = createToken()
  await browser.reissue((secretHash) =>
    changeUser(site, user.id, async (store) => {
      const { db } = store
      for (const row of [...held, added]) {
        const next = {
          ...row,
          secretHash,
          mac: site.secrets.mac(...macParts({ ...row, secretHash })),
        }
        // Rows are updated and never written back, so one that was revoked meanwhile stays gone.
        if (row !== added) await db.update(enrolments).set(next).where(eq(enrolments.id, row.id))
        else
          await db
            .insert(enrolments)
            .values(next)
            .onConflictDoUpdate({ target: [enrolments.browser, enrolments.userId], set: next })
      }
      if (!user.firstEnrolledAt) return updateUser(store, user.id, { firstEnrolledAt: createdAt })
      const link = { userId: user.id, enrolment: id, label: browser.label }
      await revokeLinks.put(store, [project.id, token], link)
    }),
  )

  if (!user.firstEnrolledAt) return
  await notify(call, user.id, ({ mail }) => ({
    ...mail.newBrowser({ project: project.name, browser: browser.label }),
    link: windowUrl(call, { revoke: token }),
  }))
}
