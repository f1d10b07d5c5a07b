import type { Route, RouteResponse } from '@latchkey/core/schemas'
import {
  HttpError,
  invalidField,
  matchesOrigin,
  parseInput,
  type Quota,
  readJson,
  type Server,
  type ServerEnv,
} from '@latchkey/server'
import type { Context } from 'hono'
import type * as z from 'zod'
import { metered } from './chains/meter.ts'
import type { Project, Projects } from './projects/store.ts'
import { clientQuotas } from './quotas.ts'

interface RouteOptions {
  /** In quota units; 1 by default. */
  cost?: number
  /** The project flag that switches the route off. It also appears in the project's config. */
  flag?: string
  /** Answers origins that the project does not list. */
  anyOrigin?: boolean
}

export interface Call<R extends Route> {
  params: z.output<R['params']>
  query: z.output<R['query']>
  body: z.output<R['body']>
  project: Project
  /** Charges further quota units, for a cost that depends on the request. */
  charge(cost: number): Promise<void> | undefined
  c: Context<ServerEnv>
}

type Reply<R extends Route> = RouteResponse<R> | Response

export interface Router {
  /** Serves a route behind the project, origin and quota checks, with its input validated. */
  route<R extends Route>(
    route: R,
    options: RouteOptions,
    handle: (call: Call<R>) => Reply<R> | Promise<Reply<R>>,
  ): void
  /** Serves a route that takes no project, as an `<img>` needs. Only the client's IP is charged. */
  publicRoute<R extends Route>(
    route: R,
    handle: (call: Omit<Call<R>, 'project' | 'charge'>) => Reply<R> | Promise<Reply<R>>,
  ): void
  /** All that is served so far. `options` is absent for a public route. */
  readonly served: readonly { route: Route; options?: RouteOptions }[]
}

const windowMs = 60_000
const publicLimit = 3_000
/** What a read that skips the cache pays in advance, so that a burst of them is bounded too. */
const forcedCost = 30

/** `await`, except that a value at hand costs no promise. A cached read then needs none at all. */
function andThen<Value, Result>(
  value: Value | Promise<Value>,
  next: (value: Value) => Result | Promise<Result>,
): Result | Promise<Result> {
  return value instanceof Promise ? value.then(next) : next(value)
}

async function readBodyProjectId(c: Context): Promise<string | undefined> {
  try {
    const { projectId } = JSON.parse(await c.req.text())
    return typeof projectId === 'string' ? projectId : undefined
  } catch {
    return undefined
  }
}

export function createRouter(server: Server, projects: Projects): Router {
  const { app, limiter } = server
  const served: { route: Route; options?: RouteOptions }[] = []

  app.options('*', async (c, next) => {
    // A feature that takes cookies answers its own preflights.
    await next()
    if (c.res.status !== 404) return
    c.res = undefined
    c.res = c.body(null, 204, {
      'access-control-allow-methods': 'GET, POST, PUT, DELETE',
      'access-control-allow-headers': c.req.header('access-control-request-headers') ?? '',
      'access-control-max-age': '86400',
    })
  })

  function admit(c: Context<ServerEnv>, id: string | undefined, options: RouteOptions): Project {
    if (!id) throw invalidField('projectId', 'is required')
    const project = projects.find(id)
    if (!project) throw new HttpError(401, 'UNKNOWN_PROJECT', 'No project has this id.')
    // Servers and same-origin pages send no Origin. A script can forge one, so quotas do the guarding.
    const { origin } = c.env.incoming.headers
    if (origin !== undefined && !options.anyOrigin && !matchesOrigin(project.origins, origin))
      throw new HttpError(403, 'ORIGIN_NOT_ALLOWED', 'This origin is not on the project’s list.')
    if (options.flag && project.features[options.flag] === false)
      throw new HttpError(403, 'FEATURE_DISABLED', `The project has ${options.flag} switched off.`)
    return project
  }

  // The client goes first, so that one who is refused uses up nothing of the project's quota.
  const quotasOf = ({ id, ipLimit, projectLimit }: Project, ip: string, cost: number): Quota[] => [
    ...clientQuotas(ip, { key: `ip:${id}`, limit: ipLimit, windowMs, cost }),
    { key: `project:${id}`, limit: projectLimit, windowMs, cost },
  ]

  function takeEach(quotas: Quota[]): Promise<void> | undefined {
    for (const [index, quota] of quotas.entries()) {
      const waiting = limiter.takeLeased(quota)
      if (waiting) return waiting.then(() => takeEach(quotas.slice(index + 1)))
    }
    return undefined
  }

  /** Charges the node calls that `paid` does not cover. One heavy account locks nobody out. */
  function createMeter(project: Project, ip: string, paid: number): (cost: number) => void {
    const most = Math.ceil(project.ipLimit / 10)
    let used = 0
    let charged = paid
    return (cost) => {
      used = Math.min(most, used + cost)
      if (used <= charged) return
      for (const quota of quotasOf(project, ip, used - charged)) limiter.owe(quota)
      charged = used
    }
  }

  function readInput<R extends Route>(
    { params, query }: R,
    c: Context,
    search: unknown,
    body: unknown,
  ): Pick<Call<R>, 'params' | 'query' | 'body'> {
    return {
      params: params && parseInput(params, c.req.param()),
      query: query && parseInput(query, search),
      body,
    } as Call<R>
  }

  const respond = (reply: unknown): Response =>
    reply instanceof Response ? reply : jsonResponse(JSON.stringify(reply))

  return {
    served,
    route(route, options, handle) {
      served.push({ route, options })
      const canForce = Boolean(route.query?.shape.forceUpdate)
      app.on(route.method, route.path, (c) => {
        const search = c.req.query()
        const id = search.projectId ?? (route.body && readBodyProjectId(c))
        return andThen(id, (projectId) => {
          const project = admit(c, projectId, options)
          const ip = server.clientIp(c)
          const charge = (cost: number): Promise<void> | undefined =>
            takeEach(quotasOf(project, ip, cost))
          const isForced = canForce && search.forceUpdate !== undefined
          const cost = isForced ? forcedCost : (options.cost ?? 1)
          const read = andThen(charge(cost), () => route.body && readJson(c, route.body))
          return andThen(read, (json) => {
            const { params, query, body } = readInput(route, c, search, json)
            const run = (): unknown => handle({ params, query, body, project, charge, c })
            return andThen(isForced ? metered(createMeter(project, ip, cost), run) : run(), respond)
          })
        })
      })
    },
    publicRoute(route, handle) {
      served.push({ route })
      app.on(route.method, route.path, async (c) => {
        const key = `public:${server.clientIp(c)}`
        await limiter.takeLeased({ key, limit: publicLimit, windowMs })
        const json = route.body && (await readJson(c, route.body))
        return respond(await handle({ ...readInput(route, c, c.req.query(), json), c }))
      })
    },
  }
}

/** For an answer that is already JSON text. */
export function jsonResponse(text: string): Response {
  return new Response(text, {
    headers: { 'content-type': 'application/json', 'cache-control': 'no-store' },
  })
}
