import { SiteError } from '@latchkey/frame/schema'
import { type Addresses, checkOwnership } from '@latchkey/frame/site/keys'
import { and, eq, isNotNull } from 'drizzle-orm'
import * as z from 'zod'
import { recordEvent } from '../backend/webhooks/record.ts'
import { passkeys, wallets } from '../database/tables.ts'
import type { Store } from '../site.ts'
import { changeUser, type User, updateUser } from '../users/users.ts'
import { findWallet, insertWallet } from '../users/wallets.ts'
import { insertPasskey, type Passkey } from './stored.ts'

export const passkeyAction = z.enum(['addPasskey', 'passkeyMode', 'restore', 'createWallet'])
export type PasskeyAction = z.infer<typeof passkeyAction>

const envelope = z.string().regex(/^v1\.[\w-]{40,120}$/)

/** Sent once the browser has opened the wallet again through the new passkey. */
export const wrap = z.object({
  wrappedKey: envelope,
  sealedEntropy: envelope,
  addresses: z.object({
    eip155: z.string().regex(/^0x[\da-fA-F]{40}$/),
    solana: z.string().max(44),
  }),
  proof: z.string().max(100),
})

interface Change {
  action: PasskeyAction
  challenge: string
  passkey: Omit<Passkey, 'mac' | 'createdAt' | 'wrappedKey'>
  wrap: z.infer<typeof wrap> | undefined
  /** What the wallet was sealed as when the change began. */
  sealedBefore: string | undefined
}

/** One transaction, so the server's wrap never goes unless the passkey's wrap has arrived. */
export function savePasskey(outer: Store, user: User, change: Change): Promise<void> {
  const { action, challenge, passkey, wrap } = change
  return changeUser(outer, user.id, async (store) => {
    const { db } = store
    const wallet = await findWallet(store, user)
    // Another window changed the wallet's key meanwhile, and this wrap would hold the old one.
    if (wallet?.sealedEntropy !== change.sealedBefore) throw new SiteError('EXPIRED')
    if (action === 'addPasskey' && wallet?.wrappedKey)
      return insertPasskey(store, { ...passkey, wrappedKey: null })

    const addresses = wallet?.addresses ?? (wrap?.addresses as Addresses)
    if (!wrap || !checkOwnership(addresses, challenge, wrap.proof))
      throw new SiteError('WRONG_ACCOUNT')
    if (action !== 'addPasskey') {
      // A new wallet key: the server never saw it, and a lost passkey's wrap no longer opens anything.
      const sealed = {
        sealedEntropy: wrap.sealedEntropy,
        wrappedKey: null,
        masterVersion: null,
        masterFingerprint: null,
      }
      if (wallet) await db.update(wallets).set(sealed).where(eq(wallets.userId, user.id))
      else
        await insertWallet(store, { projectId: user.projectId, userId: user.id }, addresses, sealed)
      await db
        .delete(passkeys)
        .where(and(eq(passkeys.userId, user.id), isNotNull(passkeys.wrappedKey)))
      await updateUser(store, user.id, { exportedAt: new Date(store.now()) })
    }
    await insertPasskey(store, { ...passkey, wrappedKey: wrap.wrappedKey })
    if (!wallet) await recordEvent(store, 'user.updated', user.id)
  })
}
