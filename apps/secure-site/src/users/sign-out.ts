import { and, eq, gt, type SQL, sql } from 'drizzle-orm'
import { endedSessions, sessions } from '../database/tables.ts'
import type { Store } from '../site.ts'

/** Why a login ended without its own browser asking. */
export type SignOutReason =
  'signedOutEverywhere' | 'deviceRemoved' | 'emailChanged' | 'methodRemoved' | 'frozen' | 'deleted'

/** Ends the user's logins, or `only` some, with their pending requests. Each can learn the reason. */
export async function endSessions(
  { db }: Store,
  userId: string,
  reason: SignOutReason,
  only?: SQL,
): Promise<void> {
  await db.execute(sql`
    with ended as (
      delete from ${sessions} where ${and(eq(sessions.userId, userId), only)}
      returning token_hash, expires_at
    )
    insert into ${endedSessions} (token_hash, reason, expires_at)
    select token_hash, ${reason}, expires_at from ended
    on conflict do nothing`)
}

export async function findSignOutReason(
  { db, now }: Store,
  tokenHash: string,
): Promise<string | undefined> {
  const [row] = await db
    .select()
    .from(endedSessions)
    .where(
      and(eq(endedSessions.tokenHash, tokenHash), gt(endedSessions.expiresAt, new Date(now()))),
    )
  return row?.reason
}
