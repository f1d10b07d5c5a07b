import { randomBytes } from 'node:crypto'
import { eq } from 'drizzle-orm'
import type { Store } from '../../site.ts'
import { webhooks } from '../tables.ts'

export interface Target {
  url: string
  /** Newest first. Each one signs, so a receiver can change over without missing an event. */
  secrets: string[]
}

export const createSecret = (): string => `whsec_${randomBytes(32).toString('base64')}`

export async function findTarget(store: Store, projectId: string): Promise<Target | undefined> {
  const [row] = await store.db.select().from(webhooks).where(eq(webhooks.projectId, projectId))
  return row && store.secrets.unseal<Target>(row.sealedTarget, ['webhook', projectId])
}

export async function saveTarget(store: Store, projectId: string, target: Target): Promise<void> {
  const sealedTarget = await store.secrets.seal(target, ['webhook', projectId])
  await store.db
    .insert(webhooks)
    .values({ projectId, sealedTarget })
    .onConflictDoUpdate({ target: webhooks.projectId, set: { sealedTarget } })
}
