// Nothing here signs, opens a key or adds a login to a user who exists.
import { HttpError, invalidField, type Server } from '@latchkey/server'
import type { Site, Store } from '../../site.ts'
import { emailClaim, findIdentity } from '../../users/identities.ts'
import { createUser, type Project, type User } from '../../users/users.ts'
import { findByEmail, findByIds, findIdsByAddress, listUsers } from '../find-users.ts'
import { readStats } from '../stats.ts'
import { invitations } from '../tables.ts'
import { freezeUser, keepUser, scheduleDeletion, unfreezeUser } from '../user-changes.ts'
import { readUserRecord, type UserRecord } from '../user-record.ts'
import { type ApiCall, createApiRouter } from './router.ts'
import * as routes from './schemas.ts'

async function load(store: Store, project: Project, id: string): Promise<User> {
  const [user] = await findByIds(store, project.id, [id])
  if (user) return user
  throw new HttpError(404, 'NO_SUCH_USER', 'This project has no user with that id.')
}

async function search(
  site: Site,
  { project, query }: ApiCall<typeof routes.listRoute>,
): Promise<{ users: User[]; next: string | null }> {
  const { email, address, cursor } = query
  if ([email, address, cursor].filter(Boolean).length > 1)
    throw invalidField('query', 'takes only one of email, address and cursor')
  if (email) return { users: await findByEmail(site, project.id, email), next: null }
  if (!address) return listUsers(site, project.id, query)
  return {
    users: await findByIds(site, project.id, await findIdsByAddress(site, address)),
    next: null,
  }
}

/** Gives the id of the email's user, who may have been there before or have won a race. */
async function makeAhead(
  site: Site,
  { project, body, record }: ApiCall<typeof routes.createRoute>,
): Promise<string> {
  if (project.keyMode !== 'custodial')
    throw new HttpError(
      409,
      'PASSKEY_PROJECT',
      'In a passkey project, only its owner can make a wallet.',
    )
  const claim = emailClaim(body.email.toLowerCase())
  const known = await findIdentity(site, project.id, claim)
  if (known) return known.userId
  await site.limiter.take({
    key: `wallets made ahead:${project.id}`,
    limit: site.config.API_WALLETS_PER_DAY,
    windowMs: 24 * 3_600_000,
  })
  return createUser(site, project, claim, async (store, userId) => {
    await store.db.insert(invitations).values({ userId })
    await record(store, 'user create', userId)
  })
}

export function serveUsersApi(server: Server, site: Site): void {
  const serve = createApiRouter(server, site)
  const show = async (project: Project, id: string): Promise<UserRecord> =>
    readUserRecord(site, await load(site, project, id))

  serve(routes.listRoute, async (call) => {
    const { users, next } = await search(site, call)
    const records: UserRecord[] = []
    // One at a time, so that a page never takes the connections that logins need.
    for (const user of users) records.push(await readUserRecord(site, user))
    return { users: records, next }
  })
  serve(routes.readRoute, ({ project, params }) => show(project, params.id))
  serve(routes.createRoute, async (call) => show(call.project, await makeAhead(site, call)))
  serve(routes.statsRoute, ({ project, query }) => readStats(site, project.id, query.days))

  for (const [route, action, change] of [
    [routes.freezeRoute, 'user freeze', freezeUser],
    [routes.unfreezeRoute, 'user unfreeze', unfreezeUser],
    [routes.deleteRoute, 'user delete', scheduleDeletion],
    [routes.keepRoute, 'user keep', keepUser],
  ] as const)
    serve(route, async ({ project, params, query, record }) => {
      await site.db.transaction(async (db) => {
        const store = { ...site, db }
        await change(store, await load(store, project, params.id))
        await record(store, action, params.id, query.reason)
      })
      return show(project, params.id)
    })
}
