import type { Route, RouteResponse } from '@latchkey/core/schemas'
import { describeRoutes, HttpError, parseInput, readJson, type Server } from '@latchkey/server'
import type { Context } from 'hono'
import type * as z from 'zod'
import { audit } from '../../database/tables.ts'
import { findProject } from '../../http/route.ts'
import type { Site, Store } from '../../site.ts'
import type { Project } from '../../users/users.ts'
import { findApiKey } from './keys.ts'

export interface ApiCall<R extends Route> {
  params: z.output<R['params']>
  query: z.output<R['query']>
  body: z.output<R['body']>
  project: Project
  /** Adds a line to the audit log, in the transaction that `store` is part of. */
  record(store: Store, action: string, userId: string, reason?: string): Promise<void>
}

type Serve = <R extends Route>(
  route: R,
  handle: (call: ApiCall<R>) => Promise<RouteResponse<R>>,
) => void

const windowMs = 60_000

/** Serves routes to the holders of a project's secret key, and describes them at `/openapi.json`. */
export function createApiRouter(server: Server, site: Site): Serve {
  const { config, limiter, secrets } = site
  const served: Route[] = []

  async function admit(c: Context): Promise<{ keyId: string; project: Project }> {
    const secret = /^Bearer +(\S+)$/i.exec(c.req.header('authorization') ?? '')?.[1]
    const key = secret ? await findApiKey(site, secret) : undefined
    const project = key && (await findProject(site, key.projectId))
    if (!key || !project) {
      const guesser = secrets.hash('calls', server.clientIp(c))
      await limiter.takeLeased({ key: guesser, limit: config.CALLS_PER_IP_MINUTE, windowMs })
      c.header('www-authenticate', 'Bearer')
      throw new HttpError(
        401,
        'UNAUTHORIZED',
        'Send a project’s secret key as "Authorization: Bearer <key>".',
      )
    }
    await limiter.takeLeased({
      key: `users api:${project.id}`,
      limit: config.API_CALLS_PER_MINUTE,
      windowMs,
    })
    return { keyId: key.id, project }
  }

  let document: object | undefined
  server.app.get('/openapi.json', (c) => {
    document ??= describeRoutes({
      title: 'Latchkey users API',
      url: site.url,
      scheme: { type: 'http', scheme: 'bearer' },
      routes: served.map((route) => ({ route, guarded: true })),
    })
    return c.json(document)
  })

  return (route, handle) => {
    served.push(route)
    server.app.on(route.method, route.path, async (c) => {
      c.header('cache-control', 'no-store')
      const { keyId, project } = await admit(c)
      const call = {
        params: route.params && parseInput(route.params, c.req.param()),
        query: route.query && parseInput(route.query, c.req.query()),
        body: route.body && (await readJson(c, route.body)),
        project,
        async record({ db, now }, action, subject, reason) {
          const detail = reason ? `Reason: ${reason}` : ''
          await db
            .insert(audit)
            .values({ at: new Date(now()), actor: `api key ${keyId}`, action, subject, detail })
        },
      } as ApiCall<typeof route>
      return c.json((await handle(call)) as object)
    })
  }
}
