import { connectPostgres, createLogger, type Probe, Problem } from '@latchkey/server'
import { sql } from 'drizzle-orm'
import type { Config } from '../config.ts'
import { keyring } from '../database/tables.ts'
import { openRow } from './keyring.ts'
import { newestVersion } from './master-keys.ts'

/** PGlite is left out: a running server holds its folder. */
export function probeKeyring({ DATABASE_URL, DATABASE_TIMEOUT_MS, MASTER_KEYS }: Config): Probe[] {
  if (!DATABASE_URL) return []
  const log = createLogger({ service: 'site', level: 'silent' })
  const probe: Probe = {
    subject: 'Master key',
    fix: 'Mend the database first.',
    async run() {
      const { db, close } = connectPostgres(DATABASE_URL, DATABASE_TIMEOUT_MS, log)
      const { name, wrapped, masterVersion } = keyring
      // The column may be yet to come, since no migration runs here.
      const masterFingerprint = sql<string | null>`to_jsonb(${keyring}) ->> 'master_fingerprint'`
      const [row] = await db
        .select({ name, wrapped, masterVersion, masterFingerprint })
        .from(keyring)
        .catch((error) => (error.cause?.code === '42P01' ? [] : Promise.reject(error)))
        .finally(close)
      if (!row) return { warning: 'The database has no keyring. On a first install, run "init".' }
      const { master } = await openRow(MASTER_KEYS, row).catch((error) => {
        throw new Problem(
          error.message,
          'Give MASTER_KEYS that key. "key list" shows what it holds.',
        )
      })
      const seen = `version ${master.version}, fingerprint ${master.fingerprint}, opens the keyring`
      return master.version < newestVersion(MASTER_KEYS)
        ? { warning: `${seen}. Run "key rotate" once every replica has the newer key.` }
        : seen
    },
  }
  return [probe]
}
