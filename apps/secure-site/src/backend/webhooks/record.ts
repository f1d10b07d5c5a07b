import { randomUUID } from 'node:crypto'
import { eq } from 'drizzle-orm'
import { users } from '../../database/tables.ts'
import type { Store } from '../../site.ts'
import { events, webhooks } from '../tables.ts'
import { readUserRecord } from '../user-record.ts'

export type EventType =
  | `user.${'created' | 'logged_in' | 'updated' | 'frozen' | 'unfrozen' | 'deleted'}`
  | 'transaction.sent'

const lifeMs = 30 * 24 * 3_600_000

export const eventContext = (projectId: string, id: string): string[] => ['event', projectId, id]

/**
 * Call it in the transaction that causes the event, so that both are saved or neither is: after
 * the change, but before a deletion. It does nothing for a project without a webhook.
 */
export async function recordEvent(
  store: Store,
  type: EventType,
  userId: string,
  more?: object,
): Promise<void> {
  const [found] = await store.db
    .select({ user: users })
    .from(users)
    .innerJoin(webhooks, eq(webhooks.projectId, users.projectId))
    .where(eq(users.id, userId))
  if (!found) return
  const { projectId, deleteAt } = found.user
  const id = `msg_${randomUUID()}`
  const body = {
    type,
    timestamp: new Date(store.now()).toISOString(),
    data: { projectId, user: await readUserRecord(store, found.user), ...more },
  }
  await store.db.insert(events).values({
    id,
    projectId,
    sealedBody: await store.secrets.seal(body, eventContext(projectId, id)),
    urgent: type === 'user.frozen' || type === 'user.deleted' || deleteAt !== null,
    // Due at once, whatever the clock of the replica that finds it.
    nextTryAt: new Date(0),
    expiresAt: new Date(store.now() + lifeMs),
  })
}
