import { eq } from 'drizzle-orm'
import type { Store } from '../../site.ts'
import { issuers } from '../tables.ts'

/** Whose JWTs log a project's users in. */
export type Issuer = Omit<typeof issuers.$inferSelect, 'mac'>

const macParts = ({ projectId, issuer, audience, jwksUrl }: Issuer): string[] => [
  'issuer',
  projectId,
  issuer,
  audience,
  jwksUrl,
]

export async function findIssuer(store: Store, projectId: string): Promise<Issuer | undefined> {
  const [row] = await store.db.select().from(issuers).where(eq(issuers.projectId, projectId))
  if (!row) return undefined
  const { mac, ...issuer } = row
  store.secrets.verify(mac, ...macParts(issuer))
  return issuer
}

export async function saveIssuer({ db, secrets }: Store, issuer: Issuer): Promise<void> {
  const row = { ...issuer, mac: secrets.mac(...macParts(issuer)) }
  await db.insert(issuers).values(row).onConflictDoUpdate({ target: issuers.projectId, set: row })
}
