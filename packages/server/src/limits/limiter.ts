import { createHash } from 'node:crypto'
import { and, eq, gt, lte, sql } from 'drizzle-orm'
import { LRUCache } from 'lru-cache'
import type { Database } from '../database/connect.ts'
import { HttpError } from '../http/error.ts'
import type { Logger } from '../log.ts'
import type { RateLimitTable } from './table.ts'

export interface Quota {
  /** What is counted, such as `otp:${email}`. Stored as a hash. */
  key: string
  limit: number
  /** A window opens with its first use. */
  windowMs: number
  /** 1 by default. */
  cost?: number
}

export interface Limiter {
  /**
   * For logins and spending: exact across replicas. Throws 429 when over, and 503 when the
   * database cannot say. A refused call uses nothing up.
   */
  take(quota: Quota): Promise<void>
  /**
   * Undoes a `take` whose work was not done. `takenAt` is the time just after it, so that a later
   * window is not credited. It never rejects: at worst the quota stays used.
   */
  giveBack(quota: Quota, takenAt: number): Promise<void>
  /**
   * For reads: draws on a share of the quota held in memory, and gives a promise only when it must
   * fetch another. Throws 429 when over. While the database is down, each replica counts alone.
   */
  takeLeased(quota: Quota): Promise<void> | undefined
  /** Charges work that cannot be refused any more to a leased quota. Its next use pays the debt. */
  owe(quota: Quota): void
}

interface Lease {
  left: number
  /** All that this replica was granted in the window. */
  granted: number
  expiresAt: number
  exhausted: boolean
  renewal?: Promise<void> | undefined
}

const leasesPerWindow = 20
const outagePauseMs = 5_000

export function createLimiter(options: {
  db: Database
  table: RateLimitTable
  log: Logger
  now(): number
}): Limiter {
  const { db, table, log, now } = options
  const leases = new LRUCache<string, Lease>({ max: 50_000 })
  let pausedUntil = 0

  const hash = (key: string): string => createHash('sha256').update(key).digest('base64url')

  function refusal(expiresAt: number): HttpError {
    const retryAfter = Math.max(1, Math.ceil((expiresAt - now()) / 1000))
    return new HttpError(429, 'RATE_LIMITED', `Too many requests. Try again in ${retryAfter} s.`, {
      retryAfter,
    })
  }

  /** Adds to a counter in one statement; with a ceiling, only when the sum stays within it. */
  async function add(
    { key, windowMs }: Quota,
    amount: number,
    ceiling?: number,
  ): Promise<{ used: number; expiresAt: Date } | undefined> {
    const expired = lte(table.expiresAt, new Date(now()))
    const used = sql`case when ${expired} then 0 else ${table.used} end + excluded.used`
    const [row] = await db
      .insert(table)
      .values({ key: hash(key), used: amount, expiresAt: new Date(now() + windowMs) })
      .onConflictDoUpdate({
        target: table.key,
        set: {
          used,
          // No window ends later than one that opens now, whichever clock wrote it.
          expiresAt: sql`case when ${expired} then excluded.expires_at else least(${table.expiresAt}, excluded.expires_at) end`,
        },
        setWhere: ceiling === undefined ? undefined : sql`${used} <= ${ceiling}`,
      })
      .returning()
    return row
  }

  async function take(quota: Quota): Promise<void> {
    const { cost = 1, limit } = quota
    let blocking: { expiresAt: Date } | undefined
    try {
      if (cost <= limit && (await add(quota, cost, limit))) return
      const row = eq(table.key, hash(quota.key))
      ;[blocking] = await db.select().from(table).where(row)
      const expiresAt = new Date(now() + quota.windowMs)
      if (blocking && blocking.expiresAt > expiresAt) {
        await db
          .update(table)
          .set({ expiresAt })
          .where(and(row, gt(table.expiresAt, expiresAt)))
        blocking = { expiresAt }
      }
    } catch (cause) {
      throw new HttpError(503, 'UNAVAILABLE', 'The service is unavailable. Try again.', { cause })
    }
    throw refusal(blocking?.expiresAt.getTime() ?? now() + quota.windowMs)
  }

  async function giveBack({ key, windowMs, cost = 1 }: Quota, takenAt: number): Promise<void> {
    await db
      .update(table)
      .set({ used: sql`greatest(0, ${table.used} - ${cost})` })
      .where(and(eq(table.key, hash(key)), lte(table.expiresAt, new Date(takenAt + windowMs))))
      .catch((error) => log.warn('a quota could not be given back', { error }))
  }

  async function renew(lease: Lease, quota: Quota): Promise<void> {
    const wanted = Math.max(quota.cost ?? 1, Math.ceil(quota.limit / leasesPerWindow))
    let usedBefore = lease.granted
    if (now() >= pausedUntil)
      try {
        const row = await add(quota, wanted)
        if (row) {
          usedBefore = row.used - wanted
          lease.expiresAt = row.expiresAt.getTime()
        }
      } catch (error) {
        pausedUntil = now() + outagePauseMs
        log.warn('read quotas are counted in memory until the database answers', { error })
      }
    const granted = Math.max(0, Math.min(wanted, quota.limit - usedBefore))
    lease.left += granted
    lease.granted += granted
    lease.exhausted = granted < wanted
  }

  function leaseOf({ key, windowMs }: Quota): Lease {
    const time = now()
    const found = leases.get(key)
    if (found && (found.expiresAt > time || found.renewal)) return found
    const lease = { left: 0, granted: 0, expiresAt: time + windowMs, exhausted: false }
    leases.set(key, lease)
    return lease
  }

  function owe(quota: Quota): void {
    leaseOf(quota).left -= quota.cost ?? 1
  }

  function takeLeased(quota: Quota): Promise<void> | undefined {
    const { cost = 1 } = quota
    const lease = leaseOf(quota)
    if (lease.left >= cost) {
      lease.left -= cost
      return undefined
    }
    if (lease.exhausted || cost > quota.limit) throw refusal(lease.expiresAt)
    lease.renewal ??= renew(lease, quota).finally(() => {
      lease.renewal = undefined
    })
    return lease.renewal.then(() => takeLeased(quota))
  }

  return { take, giveBack, takeLeased, owe }
}
