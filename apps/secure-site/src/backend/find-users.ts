import { and, eq, inArray, sql } from 'drizzle-orm'
import { union } from 'drizzle-orm/pg-core'
import { users, wallets } from '../database/tables.ts'
import type { Store } from '../site.ts'
import { smartAccounts } from '../smart/tables.ts'
import { emailClaim, findIdentity, listIdentities } from '../users/identities.ts'
import type { User } from '../users/users.ts'
import { userEmails } from './tables.ts'

export const emailLookup = (store: Store, projectId: string, email: string): string =>
  store.secrets.hash('user email', projectId, email.toLowerCase())

/** Frozen users too. An id of another project's user finds nobody. */
export async function findByIds(store: Store, projectId: string, ids: string[]): Promise<User[]> {
  const found = await store.db.select().from(users).where(inArray(users.id, ids))
  return found
    .filter((user) => user.projectId === projectId)
    .sort((a, b) => a.createdAt.getTime() - b.createdAt.getTime())
}

/** Logins are never merged, so one email can belong to an email user and to a Google user. */
export async function findByEmail(store: Store, projectId: string, email: string): Promise<User[]> {
  const lookup = emailLookup(store, projectId, email)
  const own = await findIdentity(store, projectId, emailClaim(email.toLowerCase()))
  const ids = own ? [own.userId] : []
  const hints = await store.db.select().from(userEmails).where(eq(userEmails.lookup, lookup))
  // A hint has no MAC and may be stale, so the user's own sealed logins decide.
  for (const { userId } of hints) {
    const logins = await listIdentities(store, userId)
    if (logins.some((one) => one.email && emailLookup(store, projectId, one.email) === lookup))
      ids.push(userId)
  }
  return findByIds(store, projectId, ids)
}

/** The ids of the users, in any project, who have this plain, smart or Solana address. */
export async function findIdsByAddress({ db }: Store, address: string): Promise<string[]> {
  const hex = address.toLowerCase()
  // One index each: an `or` across the tables would read them whole.
  const rows = await union(
    db
      .select({ id: wallets.userId })
      .from(wallets)
      .where(eq(sql`lower(${wallets.evmAddress})`, hex)),
    db.select({ id: wallets.userId }).from(wallets).where(eq(wallets.solanaAddress, address)),
    db
      .select({ id: smartAccounts.userId })
      .from(smartAccounts)
      .where(eq(sql`lower(${smartAccounts.address})`, hex)),
  )
  return rows.map(({ id }) => id)
}

export const cursorPattern = /^\d{1,14}_[\w-]{1,64}$/

/** Oldest first. A cursor names a place in that order, so it outlives the user it was made from. */
export async function listUsers(
  store: Store,
  projectId: string,
  { cursor, limit }: { cursor?: string | undefined; limit: number },
): Promise<{ users: User[]; next: string | null }> {
  const [, time, id] = /^(\d+)_(.+)$/.exec(cursor ?? '') ?? []
  const after = time
    ? sql`(${users.createdAt}, ${users.id}) > (to_timestamp(0) + ${`${time} milliseconds`}::interval, ${id})`
    : undefined
  const rows = await store.db
    .select()
    .from(users)
    .where(and(eq(users.projectId, projectId), after))
    .orderBy(users.createdAt, users.id)
    .limit(limit + 1)
  const last = rows.length > limit ? rows[limit - 1] : undefined
  return {
    users: rows.slice(0, limit),
    next: last ? `${last.createdAt.getTime()}_${last.id}` : null,
  }
}
