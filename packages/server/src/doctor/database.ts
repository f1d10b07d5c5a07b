import pg from 'pg'
import { toleratedSkewMs } from '../clock.ts'
import type { DatabaseOptions } from '../database/open.ts'
import { type Observation, type Probe, Problem } from './report.ts'

type Options = Pick<DatabaseOptions, 'name' | 'config' | 'migrations'>

async function inspect(client: pg.Client, options: Options): Promise<Observation> {
  const { name, config, migrations } = options
  const [state] = (
    await client.query(
      `select to_regclass($1) is not null as present,
         current_setting('server_version') as version,
         current_setting('transaction_read_only') = 'on' as read_only,
         current_setting('fsync') = 'on' and current_setting('synchronous_commit') <> 'off' as durable,
         extract(epoch from clock_timestamp())::float8 * 1000 as time`,
      [`${name}_migrations`],
    )
  ).rows
  const skewMs = Math.abs(Date.now() - state.time)
  const isProduction = config.NODE_ENV === 'production'
  if (state.read_only) throw new Problem('it is read-only', 'Point DATABASE_URL at the primary.')
  if (!state.present && isProduction)
    throw new Problem(
      `it holds no ${name} tables`,
      'Check DATABASE_URL. On a first install, run the "init" command.',
    )
  const rows = state.present ? (await client.query(`select id from ${name}_migrations`)).rows : []
  const applied = new Set(rows.map(({ id }) => id))
  if (applied.has('mode/production') && !isProduction)
    throw new Problem('production set it up', 'Set NODE_ENV=production, or use another database.')

  const warnings = []
  if (isProduction && !state.durable)
    warnings.push('A power cut can lose acknowledged writes: turn fsync and synchronous_commit on.')
  if (skewMs > toleratedSkewMs)
    warnings.push(
      `Its clock is ${Math.round(skewMs / 1000)} s from this machine’s: run NTP on both.`,
    )
  if (warnings.length) return { warning: warnings.join(' ') }
  const pending = migrations.filter(({ id }) => !applied.has(id)).length
  return `Postgres ${state.version}, ${pending ? `${pending} migrations to run at start` : 'up to date'}`
}

/** It only reads, so it runs no migration and is safe beside a server of another version. */
export function probeDatabase(options: Options): Probe {
  const { DATABASE_URL, DATA_DIR } = options.config
  return {
    subject: 'Database',
    fix: 'Check DATABASE_URL, and that Postgres runs and lets this machine and user in.',
    async run() {
      if (!DATABASE_URL)
        return { warning: `PGlite in ${DATA_DIR} is for development. Set DATABASE_URL to go live.` }
      const client = new pg.Client({
        connectionString: DATABASE_URL,
        connectionTimeoutMillis: 10_000,
        query_timeout: 10_000,
      })
      client.on('error', () => {})
      await client.connect()
      return inspect(client, options).finally(() => client.end())
    },
  }
}
