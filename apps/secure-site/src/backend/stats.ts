import { and, count, eq, gte, inArray, sql } from 'drizzle-orm'
import * as z from 'zod/mini'
import { users } from '../database/tables.ts'
import type { Store } from '../site.ts'
import { budgetKey } from '../smart/sponsorship.ts'
import { sponsorships } from '../smart/tables.ts'
import type { User } from '../users/users.ts'
import { activeDays } from './tables.ts'

export const mostDays = 90
const dayMs = 24 * 3_600_000
const dayOf = (time: number): string => new Date(time).toISOString().slice(0, 10)

export const stats = z.object({
  users: z.int(),
  /** UTC days, oldest first, ending today. */
  days: z.array(
    z.object({
      day: z.iso.date(),
      newUsers: z.int(),
      activeUsers: z.int(),
      /** Wei, by network. An operation counts at its most until it has run. */
      sponsored: z.record(z.string(), z.string()),
    }),
  ),
})

/** A user is active on a day when they log in, or an app opens with their login. */
export async function countActive({ db, secrets, now }: Store, user: User): Promise<void> {
  const day = dayOf(now())
  await db
    .insert(activeDays)
    .values({
      projectId: user.projectId,
      day,
      visitor: secrets.hash('active', user.id, day),
      expiresAt: new Date(now() + mostDays * dayMs),
    })
    .onConflictDoNothing()
}

export async function readStats(
  store: Store,
  projectId: string,
  length: number,
): Promise<z.infer<typeof stats>> {
  const { db, config, now } = store
  const days = Array.from({ length }, (_, index) => dayOf(now() - (length - 1 - index) * dayMs))
  const [first = ''] = days
  const networkIds = Object.keys(config.SMART_ACCOUNTS)
  const budgets = days.flatMap((day) =>
    networkIds.map((id) => budgetKey(store, projectId, id, day)),
  )

  const createdOn = sql<string>`to_char(${users.createdAt} at time zone 'UTC', 'YYYY-MM-DD')`
  const made = await db
    .select({ day: createdOn, count: count() })
    .from(users)
    .where(and(eq(users.projectId, projectId), gte(users.createdAt, new Date(first))))
    .groupBy(createdOn)
  const active = await db
    .select({ day: activeDays.day, count: count() })
    .from(activeDays)
    .where(and(eq(activeDays.projectId, projectId), gte(activeDays.day, first)))
    .groupBy(activeDays.day)
  const spent = await db
    .select({ budget: sponsorships.budget, cost: sql<string>`sum(${sponsorships.cost})::text` })
    .from(sponsorships)
    .where(inArray(sponsorships.budget, budgets))
    .groupBy(sponsorships.budget)
  const costs = new Map(spent.map(({ budget, cost }) => [budget, cost]))

  return {
    users: await db.$count(users, eq(users.projectId, projectId)),
    days: days.map((day) => ({
      day,
      newUsers: made.find((row) => row.day === day)?.count ?? 0,
      activeUsers: active.find((row) => row.day === day)?.count ?? 0,
      sponsored: Object.fromEntries(
        networkIds.map((id) => [id, costs.get(budgetKey(store, projectId, id, day)) ?? '0']),
      ),
    })),
  }
}
