// Each change here commits together with the event that tells the app's server of it.

import { eq, lte } from 'drizzle-orm'
import { enrolments, users } from '../database/tables.ts'
import type { Store } from '../site.ts'
import { listIdentities } from '../users/identities.ts'
import { endSessions } from '../users/sign-out.ts'
import { changeUser, type User, updateUser } from '../users/users.ts'
import { emailLookup } from './find-users.ts'
import { countActive } from './stats.ts'
import { invitations, userEmails } from './tables.ts'
import { type EventType, recordEvent } from './webhooks/record.ts'

const dayMs = 24 * 3_600_000

export function withEvent<Result>(
  outer: Store,
  type: EventType,
  user: Pick<User, 'id'>,
  change: (store: Store) => Promise<Result>,
  more?: object,
): Promise<Result> {
  return changeUser(outer, user.id, async (store) => {
    const result = await change(store)
    await recordEvent(store, type, user.id, more)
    return result
  })
}

/** `start` saves the login. */
export function withLogin(
  outer: Store,
  user: User,
  login: { loginMethod: string; origin: string },
  start: (store: Store) => Promise<unknown>,
): Promise<void> {
  const change = async (store: Store): Promise<void> => {
    await start(store)
    await store.db.delete(invitations).where(eq(invitations.userId, user.id))
    await countActive(store, user)
    for (const { provider, email } of await listIdentities(store, user.id))
      if (email && provider !== 'email')
        await store.db
          .insert(userEmails)
          .values({ lookup: emailLookup(store, user.projectId, email), userId: user.id })
          .onConflictDoNothing()
  }
  return withEvent(outer, 'user.logged_in', user, change, login)
}

export function freezeUser(outer: Store, user: User): Promise<void> {
  return withEvent(outer, 'user.frozen', user, async (store) => {
    // Whoever took the account may have asked for its deletion, and enrolled their own browser.
    await updateUser(store, user.id, { frozenAt: new Date(store.now()), deleteAt: null })
    await store.db.delete(enrolments).where(eq(enrolments.userId, user.id))
    await endSessions(store, user.id, 'frozen')
  })
}

export async function unfreezeUser(outer: Store, user: User): Promise<void> {
  if (user.frozenAt)
    await withEvent(outer, 'user.unfrozen', user, (store) =>
      updateUser(store, user.id, { frozenAt: null }),
    )
}

/** Gives the time of the deletion. */
export function scheduleDeletion(outer: Store, user: User): Promise<Date> {
  return withEvent(outer, 'user.updated', user, async (store) => {
    const deleteAt =
      user.deleteAt ?? new Date(store.now() + store.config.DELETION_GRACE_DAYS * dayMs)
    await updateUser(store, user.id, { deleteAt })
    await endSessions(store, user.id, 'deleted')
    return deleteAt
  })
}

export async function keepUser(outer: Store, user: User): Promise<void> {
  if (user.deleteAt)
    await withEvent(outer, 'user.updated', user, (store) =>
      updateUser(store, user.id, { deleteAt: null }),
    )
}

export function deleteUser(outer: Store, id: string): Promise<void> {
  return changeUser(outer, id, async (store) => {
    await recordEvent(store, 'user.deleted', id)
    await endSessions(store, id, 'deleted')
    await store.db.delete(users).where(eq(users.id, id))
  })
}

/** Deletes the users whose grace period is over. The lock lets a "keep" that came first win. */
export async function deleteDueUsers(outer: Store): Promise<void> {
  const deleteOne = (): Promise<boolean> =>
    outer.db.transaction(async (db) => {
      const [user] = await db
        .select({ id: users.id })
        .from(users)
        .where(lte(users.deleteAt, new Date(outer.now())))
        .limit(1)
        .for('update', { skipLocked: true })
      if (user) await deleteUser({ ...outer, db }, user.id)
      return user !== undefined
    })
  while (await deleteOne());
}
