import { createKey, seal } from '@latchkey/frame/site/keys'
import { ConfigError, type Database, HttpError } from '@latchkey/server'
import { eq, isNotNull } from 'drizzle-orm'
import type { Config } from '../config.ts'
import { keyring, users, wallets } from '../database/tables.ts'
import type { Store } from '../site.ts'
import {
  type MasterKey,
  type MasterKeys,
  newestVersion,
  stampOf,
  unknownFingerprint,
  unwrap,
} from './master-keys.ts'
import { createSecrets, type Secrets } from './secrets.ts'

type Row = typeof keyring.$inferSelect

const names = ['lookup', 'mac', 'data'] as const

export const keyringContext = (name: string): string[] => ['keyring', name]

function lacking(
  keys: MasterKeys,
  version: number | null,
  fingerprint: string | null,
): ConfigError {
  const wanted = fingerprint ? ` It needs the key with fingerprint ${fingerprint}.` : ''
  const held = keys.find((key) => key.version === version)
  return new ConfigError(
    held
      ? `MASTER_KEYS: version ${version} (fingerprint ${held.fingerprint}) is not this database's key.${wanted}`
      : `MASTER_KEYS lacks version ${version}, which this database uses.${wanted}`,
  )
}

export async function openRow(
  keys: MasterKeys,
  row: Row,
): Promise<{ plain: Uint8Array; master: MasterKey }> {
  const opened = await unwrap(keys, row.wrapped, keyringContext(row.name))
  if (opened) return opened
  throw lacking(keys, row.masterVersion, row.masterFingerprint)
}

/** The key to wrap under. Of two with the newest version, only the one already in use will do. */
export function chooseNewest(keys: MasterKeys, inUse?: MasterKey): MasterKey {
  const newest = keys.filter(({ version }) => version === newestVersion(keys))
  const chosen = newest.length === 1 ? newest[0] : newest.find((key) => key === inUse)
  if (chosen) return chosen
  throw new ConfigError(
    `MASTER_KEYS: version ${newestVersion(keys)} appears twice, with fingerprints ${newest.map((key) => key.fingerprint).join(' and ')}. Remove one, or add a newer key.`,
  )
}

/**
 * The key that the database is under now, proved by opening the keyring: another replica may have
 * rotated to a key that this one lacks. In a transaction, `lock` holds a rotation back until its end.
 */
export async function requireCurrentKey(
  { db, config }: Pick<Store, 'db' | 'config'>,
  { lock = false } = {},
): Promise<MasterKey> {
  const query = db.select().from(keyring).where(eq(keyring.name, 'lookup'))
  const [row] = await (lock ? query.for('share') : query)
  try {
    if (!row) throw new ConfigError('The keyring is gone. Restore site_keyring from a backup.')
    return (await openRow(config.MASTER_KEYS, row)).master
  } catch (cause) {
    throw new HttpError(503, 'UNAVAILABLE', 'This server cannot open the keyring.', { cause })
  }
}

async function createKeyring(db: Database, config: Config, init: boolean): Promise<void> {
  // New lookup keys would find nobody, and so give every returning user a new, empty wallet.
  if ((await db.select().from(users).limit(1)).length)
    throw new ConfigError(
      'The database has users but no keyring. Restore site_keyring from a backup.',
    )
  if (config.NODE_ENV === 'production' && !init)
    throw new ConfigError(
      'The database has no keyring. On a first install, run the "init" command.',
    )
  const master = chooseNewest(config.MASTER_KEYS)
  const rows = names.map(async (name) => ({
    name,
    ...stampOf(master),
    wrapped: await seal(master.bytes, createKey(), keyringContext(name)),
  }))
  await db
    .insert(keyring)
    .values(await Promise.all(rows))
    .onConflictDoNothing()
}

/** Catches an old key that was removed before its rotation had finished. */
export async function requireWalletKeys(db: Database, keys: MasterKeys): Promise<void> {
  for (const { version, fingerprint } of await db
    .selectDistinct({ version: wallets.masterVersion, fingerprint: wallets.masterFingerprint })
    .from(wallets)
    .where(isNotNull(wallets.wrappedKey))) {
    const held = keys.some((key) =>
      fingerprint ? key.fingerprint === fingerprint : key.version === version,
    )
    // A wallet that is already lost must not keep everyone else out.
    if (!held && fingerprint !== unknownFingerprint) throw lacking(keys, version, fingerprint)
  }
}

/** Opens the stable keys. They are wrapped by the master key, so a rotation changes no lookup. */
export async function openKeyring(db: Database, config: Config, init: boolean): Promise<Secrets> {
  if (!(await db.select().from(keyring)).length) await createKeyring(db, config, init)
  const rows = await db.select().from(keyring)
  const open = async (name: string): Promise<Uint8Array> => {
    const row = rows.find((candidate) => candidate.name === name)
    if (!row) throw new ConfigError(`The keyring lacks its ${name} key. Restore it from a backup.`)
    return (await openRow(config.MASTER_KEYS, row)).plain
  }
  return createSecrets({
    lookup: await open('lookup'),
    mac: await open('mac'),
    data: await open('data'),
  })
}
