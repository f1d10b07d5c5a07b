import { sql } from 'drizzle-orm'
import type { Database } from './database/connect.ts'
import type { Logger } from './log.ts'

export interface Clock {
  now(): number
  /** Reads the database's time again. It never rejects. */
  sync(): Promise<void>
}

export const toleratedSkewMs = 5_000
const slowestReadingMs = 2_000

/**
 * The database's time, counted on by a timer that setting the system's clock does not move.
 * Replicas write and delete one another's expiry times, so they must agree on what time it is.
 */
export async function followDatabaseClock(db: Database, log: Logger): Promise<Clock> {
  let origin = Date.now() - performance.now()
  const now = (): number => Math.round(origin + performance.now())

  async function sync(): Promise<void> {
    const asked = performance.now()
    try {
      const [row] = await db
        .select({ ms: sql<number>`extract(epoch from clock_timestamp())::float8 * 1000` })
        .from(sql`(select 1) as one`)
      const answered = performance.now()
      if (!row || answered - asked > slowestReadingMs) return
      // The wait is mostly for a connection, so the reading belongs at its end.
      origin = row.ms - answered
    } catch (error) {
      return log.warn('the database’s time could not be read', { error })
    }
    const skewMs = Date.now() - now()
    if (Math.abs(skewMs) > toleratedSkewMs)
      log.warn('this machine’s clock differs from the database’s, which is used', { skewMs })
  }

  // The first reading may have to open a connection, and be too slow to count.
  await sync()
  await sync()
  return { now, sync }
}
