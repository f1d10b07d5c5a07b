import type { Failure, NotSafeRequest } from '@latchkey/frame/schema'
import type { Signed } from '@latchkey/frame/site/review'
import { and, eq, gt } from 'drizzle-orm'
import { requests } from '../database/tables.ts'
import { minutes } from '../database/tickets.ts'
import { type Call, orExpired } from '../http/route.ts'
import type { Asker } from '../login/asker.ts'

type State = (typeof requests.$inferSelect)['state']

/** Sealed when submitted, and never changed. */
export interface RequestBody extends Asker {
  userId: string
  /** The login that asked. Null for a request of the account page's own. */
  session: string | null
  chainId: string
  request: NotSafeRequest
}

export type Outcome = Partial<Signed> & { error?: Failure }
export type StoredRequest = RequestBody & {
  key: string
  state: State
  outcome: Outcome | undefined
}

export const requestLifeMs = 15 * minutes
/** An outcome waits this long for an app whose tab is asleep. */
export const outcomeLifeMs = 60 * minutes

const requestKey = ({ site, project }: Call, id: string): string =>
  site.secrets.hash('request', project.id, id)

/** False when the id is taken. */
export async function insertRequest(call: Call, id: string, body: RequestBody): Promise<boolean> {
  const { db, secrets, now } = call.site
  const key = requestKey(call, id)
  const added = await db
    .insert(requests)
    .values({
      key,
      session: body.session,
      sealedBody: await secrets.seal(body, ['request', key]),
      state: 'pending',
      expiresAt: new Date(now() + requestLifeMs),
    })
    .onConflictDoNothing()
    .returning({ key: requests.key })
  return added.length > 0
}

export async function loadRequest(call: Call, id: string): Promise<StoredRequest> {
  const { db, secrets, now } = call.site
  const key = requestKey(call, id)
  const rows = await db
    .select()
    .from(requests)
    .where(and(eq(requests.key, key), gt(requests.expiresAt, new Date(now()))))
  const { sealedBody, sealedOutcome, state } = orExpired(rows[0])
  const body = await secrets.unseal<RequestBody>(sealedBody, ['request', key])
  const outcome = sealedOutcome
    ? await secrets.unseal<Outcome>(sealedOutcome, ['outcome', key])
    : undefined
  return { ...body, key, state, outcome }
}

/** False when the request had already left `from`, so approval and cancellation cannot both win. */
export async function advance(
  { site }: Call,
  key: string,
  { from, to, outcome, soleTry }: { from: State; to: State; outcome?: Outcome; soleTry?: true },
): Promise<boolean> {
  const sealedOutcome = outcome ? await site.secrets.seal(outcome, ['outcome', key]) : null
  const changed = await site.db
    .update(requests)
    .set({
      state: to,
      sealedOutcome,
      expiresAt: new Date(site.now() + outcomeLifeMs),
      // Funds may move from here on, so the end of its login must no longer delete it.
      ...(to === 'signed' && { session: null }),
    })
    .where(and(eq(requests.key, key), eq(requests.state, from), soleTry && eq(requests.tries, 1)))
    .returning({ key: requests.key })
  return changed.length > 0
}
