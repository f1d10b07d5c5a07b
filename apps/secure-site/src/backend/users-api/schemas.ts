import { defineRoute } from '@latchkey/core/schemas'
import { email } from '@latchkey/frame/schema'
import * as z from 'zod/mini'
import { cursorPattern } from '../find-users.ts'
import { mostDays, stats } from '../stats.ts'
import { userRecord } from '../user-record.ts'

const upTo = (most: number, fallback: number): z.ZodMiniType<number> =>
  z._default(z.pipe(z.coerce.number(), z.int().check(z.minimum(1), z.maximum(most))), fallback)
const word = z.string().check(z.regex(/^[\w-]{1,64}$/))
const params = z.object({ id: word })
/** For the audit log. */
const reason = z.optional(
  z.string().check(z.regex(/^\P{C}{0,500}$/u, 'takes one line of at most 500 characters')),
)

export const listRoute = defineRoute({
  method: 'GET',
  path: '/v1/users',
  summary: 'Lists users, oldest first, or finds those with an email or an address',
  // Strict, so that a misspelt filter is never answered with everybody.
  query: z.strictObject({
    email: z.optional(email),
    address: z.optional(word),
    cursor: z.optional(
      z.string().check(z.regex(cursorPattern, 'is not the "next" of an earlier page')),
    ),
    limit: upTo(100, 50),
  }),
  response: z.object({ users: z.array(userRecord), next: z.nullable(z.string()) }),
})

export const readRoute = defineRoute({
  method: 'GET',
  path: '/v1/users/:id',
  summary: 'Gives one user',
  params,
  response: userRecord,
})

export const createRoute = defineRoute({
  method: 'POST',
  path: '/v1/users',
  summary: 'Makes the wallet that this email’s first login will open, or gives the one it has',
  body: z.strictObject({ email }),
  response: userRecord,
})

const change = <const Name extends string>(name: Name, summary: string) =>
  defineRoute({
    method: 'POST',
    path: `/v1/users/:id/${name}`,
    summary,
    params,
    query: z.strictObject({ reason }),
    response: userRecord,
  })

export const freezeRoute = change('freeze', 'Ends the user’s logins, and refuses new ones')
export const unfreezeRoute = change('unfreeze', 'Lets a frozen user log in again')
export const keepRoute = change('keep', 'Cancels a deletion')

export const deleteRoute = defineRoute({
  method: 'DELETE',
  path: '/v1/users/:id',
  summary: 'Ends the user’s logins, and deletes their wallet after the grace period',
  params,
  query: z.strictObject({ reason }),
  response: userRecord,
})

export const statsRoute = defineRoute({
  method: 'GET',
  path: '/v1/stats',
  summary: 'Counts new users, active users and sponsored fees, by UTC day',
  query: z.strictObject({ days: upTo(mostDays, 30) }),
  response: stats,
})
