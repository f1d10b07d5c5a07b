import { randomBytes } from 'node:crypto'
import { eq } from 'drizzle-orm'
import { createToken } from '../../keys/secrets.ts'
import type { Store } from '../../site.ts'
import { apiKeys } from '../tables.ts'

/** The secret is given once. Only its keyed hash is stored. */
export async function createApiKey(
  { db, secrets, now }: Store,
  projectId: string,
): Promise<{ id: string; secret: string }> {
  const id = randomBytes(4).toString('hex')
  const secret = `lk_sk_${id}_${createToken()}`
  const hash = secrets.hash('api key', secret)
  const mac = secrets.mac('api key', id, hash, projectId)
  await db.insert(apiKeys).values({ id, projectId, hash, mac, createdAt: new Date(now()) })
  return { id, secret }
}

export async function findApiKey(
  { db, secrets }: Store,
  secret: string,
): Promise<{ id: string; projectId: string } | undefined> {
  const [row] = await db
    .select()
    .from(apiKeys)
    .where(eq(apiKeys.hash, secrets.hash('api key', secret)))
  if (row) secrets.verify(row.mac, 'api key', row.id, row.hash, row.projectId)
  return row
}
