import type { FrameUser } from '@latchkey/frame/schema'
import { defineTicket, minutes } from '../database/tickets.ts'
import type { FrameCall } from '../http/route.ts'
import { hashToken, startSession } from '../users/sessions.ts'
import type { User } from '../users/users.ts'
import { withAccountPass } from './account-pass.ts'

/** An emailed link makes the wallet, and the login that it belongs to can follow this much later. */
const newForMs = 60 * minutes
const greeted = defineTicket<true>('new wallet greeted', newForMs)

/** Starts a frame login, and says so if it is a new wallet's first. */
export async function logIn(
  call: FrameCall,
  user: User,
  provider: string,
): Promise<{ token: string; user: FrameUser }> {
  const { site } = call
  const { token, user: found } = await startSession(call, user, provider)
  const described = withAccountPass(site, found, hashToken(call, token))
  const isNew =
    site.now() - user.createdAt.getTime() < newForMs &&
    (await greeted.create(site, [user.id], true))
  return { token, user: isNew ? { ...described, isNew } : described }
}
