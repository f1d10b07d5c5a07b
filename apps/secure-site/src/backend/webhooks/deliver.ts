import { createHmac } from 'node:crypto'
import { and, eq, exists, inArray, lte, sql } from 'drizzle-orm'
import type { Site } from '../../site.ts'
import { events, webhooks } from '../tables.ts'
import { eventContext } from './record.ts'
import { findTarget, type Target } from './target.ts'

type Event = typeof events.$inferSelect

const pollMs = 1_000
const answerMs = 15_000
/** Open requests of one replica, to one project, for each of urgent and other events. */
const laneWidth = 32

/**
 * Seconds to the next try: 5, 10, 20 and so on up to an hour. An urgent event is tried every 2 s
 * for its first day, because a login at the app waits to be ended.
 */
const backoff = sql`case when ${events.urgent} and ${events.tries} < 43200 then 2
  else least(5 * power(2, least(${events.tries}, 10)), 3600) end`

/**
 * Takes due events by setting their next try, before this one is made. So a failure, a receiver
 * that hangs and a replica that dies all need no further write to be tried again.
 */
function claim(
  { db, now }: Site,
  projectId: string,
  urgent: boolean,
  most: number,
): Promise<Event[]> {
  const time = new Date(now())
  const due = db
    .select({ id: events.id })
    .from(events)
    .where(
      and(eq(events.projectId, projectId), eq(events.urgent, urgent), lte(events.nextTryAt, time)),
    )
    .orderBy(events.nextTryAt)
    .limit(most)
    .for('update', { skipLocked: true })
  return db
    .update(events)
    .set({
      tries: sql`${events.tries} + 1`,
      nextTryAt: sql`${time.toISOString()}::timestamptz + ${backoff} * interval '1 second'`,
    })
    .where(inArray(events.id, due))
    .returning()
}

/** As https://www.standardwebhooks.com has it. */
async function send(site: Site, target: Target, event: Event, signal: AbortSignal): Promise<void> {
  const { id, projectId, sealedBody } = event
  const body = JSON.stringify(await site.secrets.unseal(sealedBody, eventContext(projectId, id)))
  const timestamp = `${Math.floor(site.now() / 1000)}`
  const sign = (secret: string): string =>
    createHmac('sha256', Buffer.from(secret.slice('whsec_'.length), 'base64'))
      .update(`${id}.${timestamp}.${body}`)
      .digest('base64')
  const response = await fetch(target.url, {
    method: 'POST',
    headers: {
      'content-type': 'application/json',
      'webhook-id': id,
      'webhook-timestamp': timestamp,
      'webhook-signature': target.secrets.map((secret) => `v1,${sign(secret)}`).join(' '),
    },
    body,
    redirect: 'manual',
    signal: AbortSignal.any([signal, AbortSignal.timeout(answerMs)]),
  })
  await response.body?.cancel()
  if (!response.ok) throw new Error(`The receiver answered ${response.status}`)
}

/** Delivers the events of every project, alongside other replicas, until the result is called. */
export function startDelivery(site: Site): () => Promise<void> {
  const { db, log } = site
  const stopping = new AbortController()
  const lanes = new Map<string, Set<Promise<void>>>()
  let round: Promise<void> | undefined

  async function deliver(target: Target, event: Event): Promise<void> {
    const { id, projectId, tries } = event
    try {
      await send(site, target, event, stopping.signal)
      await db.delete(events).where(eq(events.id, id))
      // A backlog drains as fast as the receiver takes it.
      poll()
    } catch (error) {
      if (Number.isInteger(Math.log2(tries)) && !stopping.signal.aborted)
        log.warn('a webhook was not delivered', { projectId, id, tries, reason: `${error}` })
    }
  }

  // A lane of its own for each, so that a receiver that hangs holds up nobody else's events.
  async function serve(projectId: string): Promise<void> {
    const target = await findTarget(site, projectId)
    if (!target) return
    for (const urgent of [true, false]) {
      const lane = lanes.get(`${urgent} ${projectId}`) ?? new Set()
      lanes.set(`${urgent} ${projectId}`, lane)
      for (const event of await claim(site, projectId, urgent, laneWidth - lane.size)) {
        const delivery: Promise<void> = deliver(target, event).finally(() => lane.delete(delivery))
        lane.add(delivery)
      }
    }
  }

  async function serveAll(): Promise<void> {
    const due = db
      .select({ id: events.id })
      .from(events)
      .where(
        and(eq(events.projectId, webhooks.projectId), lte(events.nextTryAt, new Date(site.now()))),
      )
    for (const { projectId } of await db.select().from(webhooks).where(exists(due)))
      await serve(projectId).catch((error) =>
        log.warn('webhooks were not sent', { projectId, error }),
      )
  }

  function poll(): void {
    if (stopping.signal.aborted) return
    round ??= serveAll()
      .catch((error) => log.debug('webhooks were not looked for', { error }))
      .finally(() => {
        round = undefined
      })
  }

  const timer = setInterval(poll, pollMs).unref()
  return async () => {
    clearInterval(timer)
    stopping.abort()
    await round
    await Promise.all([...lanes.values()].flatMap((lane) => [...lane]))
  }
}
