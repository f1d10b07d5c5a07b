import { randomUUID } from 'node:crypto'
import { hasCode, SiteError } from '@latchkey/frame/schema'
import { and, eq } from 'drizzle-orm'
import { recordEvent } from '../backend/webhooks/record.ts'
import { type projects, users } from '../database/tables.ts'
import type { Store } from '../site.ts'
import { addIdentity, type Claim, findIdentity } from './identities.ts'
import { createCustodialWallet } from './wallets.ts'

export type User = typeof users.$inferSelect
export type Project = typeof projects.$inferSelect

/** Every route reaches a user through here, so a freeze stops them all. */
export async function requireUser(store: Store, project: Project, id: string): Promise<User> {
  const [user] = await store.db
    .select()
    .from(users)
    .where(and(eq(users.id, id), eq(users.projectId, project.id)))
  if (!user) throw new SiteError('NO_ACCOUNT')
  if (user.frozenAt) throw new SiteError('ACCOUNT_FROZEN')
  return user
}

export async function findUser(
  store: Store,
  project: Project,
  claim: Claim,
): Promise<User | undefined> {
  const identity = await findIdentity(store, project.id, claim)
  return identity && requireUser(store, project, identity.userId)
}

/**
 * The user, their identity, their wallet and whatever `also` writes commit together. The loser of a
 * race keeps nothing, and is given the winner's id.
 */
export async function createUser(
  outer: Store,
  project: Project,
  claim: Claim,
  also?: (store: Store, userId: string) => Promise<void>,
): Promise<string> {
  const user = { id: randomUUID(), projectId: project.id, createdAt: new Date(outer.now()) }
  try {
    await outer.db.transaction(async (db) => {
      const store = { ...outer, db }
      await db.insert(users).values(user)
      await addIdentity(store, user, claim)
      if (project.keyMode === 'custodial')
        await createCustodialWallet(store, { projectId: project.id, userId: user.id })
      await also?.(store, user.id)
      await recordEvent(store, 'user.created', user.id)
    })
    return user.id
  } catch (error) {
    const winner =
      hasCode(error, 'ALREADY_LINKED') && (await findIdentity(outer, project.id, claim))
    if (winner) return winner.userId
    throw error
  }
}

export async function findOrCreateUser(
  store: Store,
  project: Project,
  claim: Claim,
): Promise<User> {
  const existing = await findUser(store, project, claim)
  return existing ?? requireUser(store, project, await createUser(store, project, claim))
}

/**
 * One transaction, and one at a time for each user, so that two changes cannot each count on what
 * the other removes. `work` gets the store to use, and calls nothing but the database.
 */
export function changeUser<Given extends Store, Result>(
  store: Given,
  userId: string,
  work: (store: Given) => Promise<Result>,
): Promise<Result> {
  return store.db.transaction(async (db) => {
    await db.select().from(users).where(eq(users.id, userId)).for('update')
    return work({ ...store, db })
  })
}

export async function updateUser(store: Store, id: string, change: Partial<User>): Promise<void> {
  await store.db.update(users).set(change).where(eq(users.id, id))
}
