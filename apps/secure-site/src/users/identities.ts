import { SiteError } from '@latchkey/frame/schema'
import { eq } from 'drizzle-orm'
import { identities } from '../database/tables.ts'
import type { Store } from '../site.ts'

export interface Profile {
  /** What the user knows this login by. */
  label: string
  email?: string | undefined
}

/** Who a provider says someone is. The subject names them; an email never joins two identities. */
export interface Claim extends Profile {
  provider: string
  subject: string
}

export type Identity = Profile & { lookup: string; userId: string; provider: string }

export const emailClaim = (email: string): Claim => ({
  provider: 'email',
  subject: email,
  label: email,
  email,
})

export const lookupOf = (store: Store, projectId: string, { provider, subject }: Claim): string =>
  store.secrets.hash('identity', projectId, provider, subject)

/** Throws for a row that was altered. */
export async function openIdentity(
  store: Store,
  row: typeof identities.$inferSelect,
): Promise<Identity> {
  const { lookup, userId, provider } = row
  store.secrets.verify(row.mac, 'identity', lookup, userId, provider)
  const profile = await store.secrets.unseal<Profile>(row.sealedProfile, [
    'profile',
    lookup,
    userId,
  ])
  return { ...profile, lookup, userId, provider }
}

export async function findIdentity(
  store: Store,
  projectId: string,
  claim: Claim,
): Promise<Identity | undefined> {
  const lookup = lookupOf(store, projectId, claim)
  const [row] = await store.db.select().from(identities).where(eq(identities.lookup, lookup))
  return row && openIdentity(store, row)
}

/** Oldest first. */
export async function listIdentities(store: Store, userId: string): Promise<Identity[]> {
  const rows = await store.db
    .select()
    .from(identities)
    .where(eq(identities.userId, userId))
    .orderBy(identities.createdAt)
  return Promise.all(rows.map((row) => openIdentity(store, row)))
}

/** Refuses an identity that any user has, and a second one from the same provider. */
export async function addIdentity(
  store: Store,
  user: { id: string; projectId: string },
  claim: Claim,
): Promise<void> {
  const { provider, label, email } = claim
  const lookup = lookupOf(store, user.projectId, claim)
  const added = await store.db
    .insert(identities)
    .values({
      lookup,
      userId: user.id,
      provider,
      sealedProfile: await store.secrets.seal({ label, email }, ['profile', lookup, user.id]),
      createdAt: new Date(store.now()),
      mac: store.secrets.mac('identity', lookup, user.id, provider),
    })
    .onConflictDoNothing()
    .returning()
  if (!added.length) throw new SiteError('ALREADY_LINKED')
}

/** The mailbox whose codes count as proof. An address that a social provider reports never does. */
export function proofEmail(list: readonly Identity[]): string | undefined {
  const of = (provider: string): string | undefined =>
    list.find((one) => one.provider === provider)?.email
  return of('email') ?? of('farcaster') ?? of('jwt')
}

/**
 * Afterwards the old mailbox proves nothing, as a login or as another login's email. Call it
 * within `changeUser`. Gives the providers whose email it replaced.
 */
export async function replaceEmail(
  store: Store,
  user: { id: string; projectId: string },
  email: string,
): Promise<string[]> {
  const { db, secrets } = store
  const replaced = (await listIdentities(store, user.id)).filter(({ provider }) =>
    ['email', 'farcaster', 'jwt'].includes(provider),
  )
  for (const { lookup, provider, label } of replaced) {
    const row = eq(identities.lookup, lookup)
    if (provider === 'email') {
      await db.delete(identities).where(row)
      await addIdentity(store, user, emailClaim(email))
    } else {
      const sealedProfile = await secrets.seal({ label, email }, ['profile', lookup, user.id])
      await db.update(identities).set({ sealedProfile }).where(row)
    }
  }
  return replaced.map(({ provider }) => provider)
}
