import { seal, walletKeyContext } from '@latchkey/frame/site/keys'
import { and, eq, gt, lte, sql } from 'drizzle-orm'
import { keyring, users, wallets } from '../database/tables.ts'
import type { Store } from '../site.ts'
import { chooseNewest, keyringContext, openRow } from './keyring.ts'
import { type MasterKey, stampOf, unknownFingerprint, unwrap } from './master-keys.ts'

export interface Rotation {
  master: MasterKey
  rewrapped: number
  /** The users whose wallets no key in `MASTER_KEYS` opens. Their wraps are left as they were. */
  unopened: string[]
}

/** New wallets take their key from the keyring, so once this commits none gets the old one. */
function rotateKeyring({ db, config: { MASTER_KEYS } }: Store): Promise<MasterKey> {
  return db.transaction(async (tx) => {
    const rows = await tx.select().from(keyring).orderBy(keyring.name).for('update')
    const opened = await Promise.all(
      rows.map(async (row) => ({ name: row.name, ...(await openRow(MASTER_KEYS, row)) })),
    )
    const master = chooseNewest(MASTER_KEYS, opened[0]?.master)
    for (const { name, plain } of opened) {
      const wrapped = await seal(master.bytes, plain, keyringContext(name))
      await tx
        .update(keyring)
        .set({ wrapped, ...stampOf(master) })
        .where(eq(keyring.name, name))
    }
    return master
  })
}

/** Rewraps everything under the newest master key. Safe beside running servers, and to run again. */
export async function rotate(store: Store): Promise<Rotation> {
  const { db, config } = store
  const master = await rotateKeyring(store)
  const rotation: Rotation = { master, rewrapped: 0, unopened: [] }

  for (let after = ''; ; ) {
    const batch = await db
      .select({ userId: wallets.userId, before: wallets.wrappedKey, projectId: users.projectId })
      .from(wallets)
      .innerJoin(users, eq(users.id, wallets.userId))
      .where(
        and(
          gt(wallets.userId, after),
          // Not those in passkey mode, nor those that a later rotation has reached.
          lte(wallets.masterVersion, master.version),
          sql`${wallets.masterFingerprint} is distinct from ${master.fingerprint}`,
        ),
      )
      .orderBy(wallets.userId)
      .limit(500)
    if (!batch.length) return rotation
    for (const { userId, projectId, before } of batch) {
      after = userId
      const context = walletKeyContext({ projectId, userId })
      const opened = await unwrap(config.MASTER_KEYS, before ?? '', context)
      const change = opened
        ? { wrappedKey: await seal(master.bytes, opened.plain, context), ...stampOf(master) }
        : { masterFingerprint: unknownFingerprint }
      // The second condition keeps a wrap from returning to a wallet that just left custody.
      await db
        .update(wallets)
        .set(change)
        .where(and(eq(wallets.userId, userId), eq(wallets.wrappedKey, before ?? '')))
      if (opened) rotation.rewrapped++
      else rotation.unopened.push(userId)
    }
  }
}
