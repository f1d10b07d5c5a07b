import type { FrameUser } from '@latchkey/frame/schema'
import { and, eq, gt } from 'drizzle-orm'
import * as z from 'zod'
import { sessions } from '../database/tables.ts'
import { type Call, orExpired, token } from '../http/route.ts'
import { isSame } from '../keys/secrets.ts'
import type { Store } from '../site.ts'
import { requireUser } from '../users/users.ts'

// A user of the app's own JWT has no way to sign in at the secure site. Their app's login stands in
// for one, and as with a request, the browser must then still be verified by email or passkey.

export const accountPass = z.object({ user: z.uuid(), pass: token })

const passOf = ({ secrets }: Store, tokenHash: string): string =>
  secrets.hash('account pass', tokenHash)

export const withAccountPass = (store: Store, user: FrameUser, tokenHash: string): FrameUser =>
  user.loginMethod === 'jwt' ? { ...user, accountPass: passOf(store, tokenHash) } : user

/** Gives the user's id. A pass ends with the login that it was made for. */
export async function checkAccountPass(
  { site, project }: Call,
  { user, pass }: z.infer<typeof accountPass>,
): Promise<string> {
  const logins = await site.db
    .select({ tokenHash: sessions.tokenHash })
    .from(sessions)
    .where(and(eq(sessions.userId, user), gt(sessions.expiresAt, new Date(site.now()))))
  orExpired(logins.find(({ tokenHash }) => isSame(passOf(site, tokenHash), pass)))
  return (await requireUser(site, project, user)).id
}
