import { SiteError } from '@latchkey/frame/schema'
import { and, eq, ne } from 'drizzle-orm'
import { recordEvent } from '../backend/webhooks/record.ts'
import { enrolments, identities, passkeys, sessions } from '../database/tables.ts'
import { listMethods } from '../login/frame.ts'
import { listPasskeys } from '../passkeys/stored.ts'
import type { Site, Store } from '../site.ts'
import { listIdentities } from '../users/identities.ts'
import { endSessions } from '../users/sign-out.ts'
import { changeUser } from '../users/users.ts'

export function removeMethod(site: Site, userId: string, provider: string): Promise<void> {
  // The app would log in with it again, and open a new, empty wallet.
  if (provider === 'jwt') throw new SiteError('LAST_METHOD')
  // A login whose provider the operator has turned off is no way back in.
  const others = ['jwt', ...listMethods(site).flatMap(({ id }) => (id === provider ? [] : id))]
  return changeUser(site, userId, async (store) => {
    if (!(await listIdentities(store, userId)).some((one) => others.includes(one.provider)))
      throw new SiteError('LAST_METHOD')
    await store.db
      .delete(identities)
      .where(and(eq(identities.userId, userId), eq(identities.provider, provider)))
    await endSessions(store, userId, 'methodRemoved', eq(sessions.provider, provider))
    await recordEvent(store, 'user.updated', userId)
  })
}

export function removePasskey(outer: Store, userId: string, id: string): Promise<void> {
  return changeUser(outer, userId, async (store) => {
    const opening = (await listPasskeys(store, userId)).filter((one) => one.wrappedKey)
    if (opening.length === 1 && opening[0]?.id === id) throw new SiteError('LAST_METHOD')
    await store.db.delete(passkeys).where(and(eq(passkeys.userId, userId), eq(passkeys.id, id)))
  })
}

/** A cross-site frame's login cannot be traced to its browser, so every app login ends too. */
export function removeDevices(
  outer: Store,
  userId: string,
  which: { id: string } | { except: string },
): Promise<void> {
  const chosen = 'id' in which ? eq(enrolments.id, which.id) : ne(enrolments.browser, which.except)
  return changeUser(outer, userId, async (store) => {
    await store.db.delete(enrolments).where(and(eq(enrolments.userId, userId), chosen))
    await endSessions(store, userId, 'id' in which ? 'deviceRemoved' : 'signedOutEverywhere')
  })
}
