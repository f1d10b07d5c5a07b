import { mkdirSync } from 'node:fs'
import type { PgDatabase, PgQueryResultHKT } from 'drizzle-orm/pg-core'
import pg from 'pg'
import { ConfigError } from '../config.ts'
import type { Logger } from '../log.ts'
import { lockFolder } from './folder-lock.ts'
import { drizzleOn } from './transaction.ts'

/** Drizzle, on either engine. A transaction has this type too. */
export type Database = PgDatabase<PgQueryResultHKT>

/** Runs SQL text, which may hold several statements, and gives the last one's rows. */
export type RunScript = (script: string) => Promise<Record<string, unknown>[]>

export interface Connection {
  db: Database
  run: RunScript
  /** For migrations: its statements have no time limit. */
  inTransaction(work: (run: RunScript) => Promise<void>): Promise<void>
  /** How many of the pool's connections are lent out. */
  countInUse(): number
  close(): Promise<void>
}

type Result = { rows: Record<string, unknown>[] }

const lastRows = (results: Result | Result[]): Result['rows'] => [results].flat().at(-1)?.rows ?? []

/** Sent as statements, since a pooler refuses them as parameters of the connection. */
const sessionSettings = (timeoutMs: number): string => `
  set statement_timeout = ${timeoutMs};
  set idle_in_transaction_session_timeout = ${timeoutMs};
  select set_config('synchronous_commit', 'on', false)
    where current_setting('synchronous_commit') = 'off'`

export function connectPostgres(url: string, timeoutMs: number, log: Logger): Connection {
  const pool = new pg.Pool({
    connectionString: url,
    max: 10,
    connectionTimeoutMillis: 5_000,
    // Postgres gives up first, and frees its locks. This is for when it cannot be heard.
    query_timeout: Math.ceil(timeoutMs * 1.25),
    keepAlive: true,
    async onConnect(client) {
      await client.query(sessionSettings(timeoutMs))
    },
  })
  // A restart of Postgres breaks every connection, idle or not; unheard, that ends the process.
  pool.on('error', (error) => log.warn('database connection lost', { error }))
  pool.on('connect', (client) => client.on('error', () => {}))
  return {
    db: drizzleOn(pool),
    run: (script) => pool.query(script).then(lastRows),
    async inTransaction(work) {
      // A connection of its own, since a migration may outlast the pool's query timeout.
      const client = new pg.Client({
        connectionString: url,
        connectionTimeoutMillis: 10_000,
        keepAlive: true,
        keepAliveInitialDelayMillis: 10_000,
      })
      client.on('error', () => {})
      await client.connect()
      try {
        // A replica that vanishes here must not keep its locks, and with them every other replica.
        await client.query(`
          begin;
          set local statement_timeout = 0;
          set local idle_in_transaction_session_timeout = '60s'`)
        await work((script) => client.query(script).then(lastRows))
        await client.query('commit')
      } finally {
        await client.end()
      }
    },
    countInUse: () => pool.totalCount - pool.idleCount,
    close: () => pool.end(),
  }
}

/** PGlite is loaded only here, so that a server on Postgres does not pay for its memory. */
export async function connectPglite(folder: string | undefined): Promise<Connection> {
  const [{ PGlite }, driver] = await Promise.all([
    import('@electric-sql/pglite'),
    import('drizzle-orm/pglite'),
  ]).catch((cause) => {
    throw new ConfigError('Set DATABASE_URL: this build has no PGlite.', { cause })
  })
  if (folder) mkdirSync(folder, { recursive: true, mode: 0o700 })
  const unlock = folder ? lockFolder(folder) : undefined
  const client = await PGlite.create(folder ? { dataDir: folder } : {}).catch((error) => {
    unlock?.()
    throw error
  })
  return {
    db: driver.drizzle(client),
    run: (script) => client.exec(script).then(lastRows),
    inTransaction: (work) =>
      client.transaction((tx) => work((script) => tx.exec(script).then(lastRows))),
    countInUse: () => 0,
    close: () => client.close().finally(unlock),
  }
}
