import { SiteError } from '@latchkey/frame/schema'
import { matchesOrigin, parseInput } from '@latchkey/server'
import { eq } from 'drizzle-orm'
import * as z from 'zod'
import { projects } from '../database/tables.ts'
import type { Site, Store } from '../site.ts'
import type { Project } from '../users/users.ts'
import type { Browser } from './browser.ts'

export interface Call {
  site: Site
  project: Project
  browser: Browser
  ip: string
}

export interface FrameCall extends Call {
  /** The app's origin, as the broker saw it. It is on the project's allowlist. */
  origin: string
  token?: string | undefined
  chainId?: string | undefined
}

export interface Route<Input = never, Output = object> {
  (body: Input, call: Call): Promise<Output>
  schema: z.core.$ZodType
}

type Handler<Schema extends z.core.$ZodType, With, Output> = (
  input: z.output<Schema>,
  call: With,
) => Promise<Output>

export const token = z.string().regex(/^[\w-]{0,128}$/)
export const nothing = z.object({})

export function route<Schema extends z.core.$ZodType, Output extends object>(
  schema: Schema,
  handle: Handler<Schema, Call, Output>,
): Route<z.input<Schema>, Output> {
  const run = (body: unknown, call: Call): Promise<Output> => handle(parseInput(schema, body), call)
  return Object.assign(run, { schema })
}

const frameScope = z.object({
  origin: z.string().max(300),
  token: token.optional(),
  chainId: z.string().max(80).optional(),
})

/** A route for the broker. */
export function frameRoute<Schema extends z.core.$ZodType>(
  schema: Schema,
  handle: Handler<Schema, FrameCall, object>,
): Route {
  const run = (body: unknown, call: Call): Promise<object> => {
    const scope = parseInput(frameScope, body)
    if (!matchesOrigin(call.project.origins, scope.origin))
      throw new SiteError('ORIGIN_NOT_ALLOWED')
    return handle(parseInput(schema, body), { ...call, ...scope })
  }
  return Object.assign(run, { schema })
}

export const projectIdPattern = /^[\w-]{1,64}$/

export async function findProject({ db }: Store, id: unknown): Promise<Project | undefined> {
  if (typeof id !== 'string' || !projectIdPattern.test(id)) return undefined
  return (await db.select().from(projects).where(eq(projects.id, id)))[0]
}

/** The task goes in the fragment, which reaches no server, proxy or log. */
export function windowUrl({ site, project }: Call, task: Record<string, string>): string {
  return `${site.url}/window?projectId=${project.id}#${new URLSearchParams(task)}`
}

/** Bounds how many rows one address can make the database hold. */
export function limitStarts({ site, ip }: Call): Promise<void> {
  const limit = Math.ceil(site.config.CALLS_PER_IP_MINUTE / 20)
  return site.limiter.take({ key: site.secrets.hash('starts', ip), limit, windowMs: 60_000 })
}

export function orExpired<Value>(value: Value | undefined): Value {
  if (value === undefined) throw new SiteError('EXPIRED')
  return value
}
