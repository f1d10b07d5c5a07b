import { eq } from 'drizzle-orm'
import { passkeys } from '../database/tables.ts'
import type { Store } from '../site.ts'

export type Passkey = typeof passkeys.$inferSelect

export const maxPasskeys = 20

export function verifyPasskey(store: Store, row: Passkey): Passkey {
  store.secrets.verify(row.mac, 'passkey', row.id, row.userId, row.publicKey)
  return row
}

export async function listPasskeys(store: Store, userId: string): Promise<Passkey[]> {
  const rows = await store.db
    .select()
    .from(passkeys)
    .where(eq(passkeys.userId, userId))
    .orderBy(passkeys.createdAt)
  return rows.map((row) => verifyPasskey(store, row))
}

export async function findPasskey(store: Store, id: string): Promise<Passkey | undefined> {
  const [row] = await store.db.select().from(passkeys).where(eq(passkeys.id, id))
  return row && verifyPasskey(store, row)
}

export async function insertPasskey(
  store: Store,
  row: Omit<Passkey, 'mac' | 'createdAt'>,
): Promise<void> {
  const mac = store.secrets.mac('passkey', row.id, row.userId, row.publicKey)
  await store.db.insert(passkeys).values({ ...row, mac, createdAt: new Date(store.now()) })
}
