import { sql } from 'drizzle-orm'
import type { PgColumn } from 'drizzle-orm/pg-core'
import type { Context, Hono } from 'hono'
import { Gauge, type Registry } from 'prom-client'
import { followDatabaseClock } from './clock.ts'
import type { ServerConfig } from './config.ts'
import type { Database } from './database/connect.ts'
import { type Migration, openDatabase } from './database/open.ts'
import { sweepExpired } from './database/sweep.ts'
import { createApp, type ServerEnv } from './http/app.ts'
import { createClientIp } from './http/client-ip.ts'
import { HttpError } from './http/error.ts'
import { listen } from './http/listen.ts'
import { createMetrics } from './http/metrics.ts'
import { createLimiter, type Limiter } from './limits/limiter.ts'
import { rateLimitTable } from './limits/table.ts'
import { createLogger, type Logger } from './log.ts'

export interface ServerOptions {
  /** In snake case. Every table of the server starts with it and an underscore. */
  name: string
  config: ServerConfig
  migrations: readonly Migration[]
  /** Timestamp columns; a row is deleted within a minute or so of its time. */
  expiries?: readonly PgColumn[]
  /** Lets production set up an empty database. */
  init?: boolean | undefined
  /** 64 kB by default. */
  maxBodyBytes?: number
  /** Sent with every answer, errors included. */
  headers?: Record<string, string>
  log?: Logger | undefined
  now?: (() => number) | undefined
}

export interface Server {
  /** Has `/healthz` and `/metrics`. Add routes before `listen`. */
  app: Hono<ServerEnv>
  db: Database
  limiter: Limiter
  log: Logger
  metrics: Registry
  /** Postgres's time, on which all replicas agree, unless the `now` option replaces it. */
  now(): number
  /** The client's IPv4 address or IPv6 /64. */
  clientIp(c: Context): string
  /** Deletes expired rows now, as the server does each minute. */
  sweep(): Promise<void>
  /** Adds to what `/healthz` tries. It throws an `HttpError` when the replica must get no traffic. */
  onHealthCheck(check: () => Promise<unknown>): void
  /** For rows whose deletion takes more than one statement. */
  onSweep(task: () => Promise<void>): void
  /** Runs after the last request, while the database is still open. */
  onClose(task: () => Promise<void> | void): void
  /** Gives the local URL. */
  listen(): Promise<string>
  close(): Promise<void>
}

const sweepEveryMs = 60_000

/**
 * @example
 * const server = await createServer({ name: 'gateway', config, migrations })
 * server.app.get('/hello', (c) => c.text('Hello'))
 * await server.listen()
 */
export async function createServer(options: ServerOptions): Promise<Server> {
  const { name, config, expiries = [], maxBodyBytes = 65_536 } = options
  const log = options.log ?? createLogger({ service: name, level: config.LOG_LEVEL })
  const database = await openDatabase({ ...options, serving: true, log })
  const { db } = database
  // PGlite runs in this process, so it has no other clock.
  const clock = config.DATABASE_URL && !options.now ? await followDatabaseClock(db, log) : undefined
  const now = options.now ?? clock?.now ?? Date.now
  const table = rateLimitTable(name)
  const metrics = createMetrics(config)
  const { app, listener } = createApp({ log, metrics, maxBodyBytes, headers: options.headers })
  const clientIp = createClientIp(config.TRUSTED_PROXIES)
  const closeTasks: (() => Promise<void> | void)[] = []
  const healthChecks: (() => Promise<unknown>)[] = []
  const sweepTasks: (() => Promise<void>)[] = []
  let closing: Promise<void> | undefined

  new Gauge({
    name: 'database_connections_in_use',
    help: 'Connections to Postgres that are lent out, of 10',
    registers: [metrics.registry],
    collect() {
      this.set(database.countInUse())
    },
  })
  app.get('/metrics', metrics.serve)
  app.get('/healthz', async (c) => {
    await db.execute(sql`select 1`).catch((cause) => {
      throw new HttpError(503, 'UNAVAILABLE', 'The database does not answer.', { cause })
    })
    for (const check of healthChecks) await check()
    return c.json({ status: 'ok' })
  })

  async function sweep(): Promise<void> {
    await clock?.sync()
    for (const column of [table.expiresAt, ...expiries])
      await sweepExpired(db, column, new Date(now()))
    for (const task of sweepTasks) await task()
  }
  const sweeper = setInterval(
    () => sweep().catch((error) => log.warn('expired rows were not deleted', { error })),
    sweepEveryMs,
  ).unref()

  async function close(): Promise<void> {
    clearInterval(sweeper)
    for (const task of closeTasks)
      try {
        await task()
      } catch (error) {
        log.error('a shutdown step failed', { error })
      }
    await database.close()
  }

  const server: Server = {
    app,
    db,
    limiter: createLimiter({ db, table, log, now }),
    log,
    metrics: metrics.registry,
    now,
    clientIp: (c) =>
      clientIp(c.env.incoming.socket.remoteAddress, c.env.incoming.headers['x-forwarded-for']),
    sweep,
    onHealthCheck: (check) => void healthChecks.push(check),
    onSweep: (task) => void sweepTasks.push(task),
    onClose: (task) => void closeTasks.push(task),
    async listen() {
      const http = await listen(listener, config.HOST, config.PORT).catch(async (error) => {
        await server.close()
        throw error
      })
      closeTasks.unshift(http.close)
      log.info('listening', { url: http.url })
      return http.url
    },
    close() {
      closing ??= close()
      return closing
    },
  }
  return server
}

/** For a server's own process: finishes the requests under way on SIGTERM or SIGINT, then exits. */
export function closeOnSignals(server: { close(): Promise<void> }): void {
  for (const signal of ['SIGTERM', 'SIGINT'])
    process.once(signal, () =>
      server.close().then(
        () => process.exit(0),
        () => process.exit(1),
      ),
    )
}
