import { resolve } from 'node:path'
import { ConfigError, type ServerConfig } from '../config.ts'
import { rateLimitMigration } from '../limits/table.ts'
import type { Logger } from '../log.ts'
import { type Connection, connectPglite, connectPostgres, type RunScript } from './connect.ts'

/** Runs once per database. A released migration is never edited: add another after it. */
export interface Migration {
  /** Permanent and unique in its server, such as `projects/1`. */
  id: string
  sql: string
}

export interface DatabaseOptions {
  /** Starts the name of each of this server's tables, so that servers can share a database. */
  name: string
  config: Pick<ServerConfig, 'NODE_ENV' | 'DATABASE_URL' | 'DATABASE_TIMEOUT_MS' | 'DATA_DIR'>
  migrations: readonly Migration[]
  /** Lets production set up an empty database. Only a server's `init` command passes it. */
  init?: boolean | undefined
  /** The caller will answer requests, which only production may do from production's database. */
  serving?: boolean
  log: Logger
}

/** Kept among the migrations' ids, where older releases ignore it. */
const productionMark = 'mode/production'

/** `undefined` for a database that this server has never set up. */
async function readApplied(run: RunScript, table: string): Promise<Set<unknown> | undefined> {
  const [found] = await run(`select to_regclass('${table}') is not null as present`)
  if (!found?.present) return undefined
  return new Set((await run(`select id from ${table}`)).map((row) => row.id))
}

async function migrate(connection: Connection, options: DatabaseOptions): Promise<void> {
  const { name, config, init, serving, log } = options
  const table = `${name}_migrations`
  const isProduction = config.NODE_ENV === 'production'
  const migrations = [rateLimitMigration(name), ...options.migrations]
  if (isProduction) migrations.push({ id: productionMark, sql: '' })

  // A migration may take any time, so the usual start, which has none to run, stays under the timeouts.
  const before = await readApplied(connection.run, table).catch((cause: Error) => {
    throw new ConfigError(`DATABASE_URL: the database cannot be read: ${cause.message}`, { cause })
  })
  if (!before && isProduction && !init)
    throw new ConfigError(
      `The database holds no ${name} tables. Check DATABASE_URL; on a first install, run the "init" command.`,
    )
  if (serving && !isProduction && before?.has(productionMark))
    throw new ConfigError(
      `NODE_ENV: this database belongs to production, so set NODE_ENV=production. If it is a copy, run: delete from ${table} where id = '${productionMark}'`,
    )
  if (migrations.every(({ id }) => before?.has(id))) return

  await connection.inTransaction(async (run) => {
    // Replicas that start together take turns.
    await run(`select pg_advisory_xact_lock(hashtext('${table}'))`)
    const applied = await readApplied(run, table)
    if (!applied)
      await run(
        `create table ${table} (id text primary key, applied_at timestamptz not null default now())`,
      )
    for (const { id, sql } of migrations) {
      if (applied?.has(id)) continue
      if (sql) await run(sql)
      await run(`insert into ${table} (id) values ('${id.replaceAll("'", "''")}')`)
      log.debug('migration applied', { id })
    }
  })
}

/** Connects to Postgres, or else to PGlite, and applies missing migrations in one transaction. */
export async function openDatabase(
  options: DatabaseOptions,
): Promise<Pick<Connection, 'db' | 'countInUse' | 'close'>> {
  const { name, config, log } = options
  if (!/^[a-z][a-z_]*$/.test(name)) throw new TypeError(`"${name}" cannot start a table's name`)
  const connection = config.DATABASE_URL
    ? connectPostgres(config.DATABASE_URL, config.DATABASE_TIMEOUT_MS, log)
    : await connectPglite(
        config.DATA_DIR === ':memory:' ? undefined : resolve(config.DATA_DIR, name),
      )
  try {
    await migrate(connection, options)
  } catch (error) {
    await connection.close()
    throw error
  }
  return connection
}
