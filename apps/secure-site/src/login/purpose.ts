import { id, SiteError } from '@latchkey/frame/schema'
import * as z from 'zod'
import { moveEmail } from '../account/email-update.ts'
import { linkMethod } from '../account/link.ts'
import { type Call, orExpired } from '../http/route.ts'
import { loadRequest } from '../requests/stored.ts'
import { enrol, requireEnrolled } from '../users/enrolments.ts'
import { type Claim, listIdentities, proofEmail } from '../users/identities.ts'
import { findOrCreateUser, findUser, requireUser, type User } from '../users/users.ts'
import { findWallet } from '../users/wallets.ts'
import { accountPass, checkAccountPass } from './account-pass.ts'
import { grantFresh, guardedAction, requireFresh } from './fresh.ts'
import { offerPasskey } from './passkey-offer.ts'
import { loginResults, logins } from './window-login.ts'

export const signInPurpose = z.object({
  type: z.literal('signIn'),
  /** The app's login to finish. Only with one can a sign-in make a new wallet. */
  login: z.optional(id),
  /** The request whose owner must be the one who signs in. */
  request: z.optional(id),
  /** The account page that an app's login opened, whose owner must be the one who signs in. */
  account: z.optional(accountPass),
})

/** Why the window asks someone to prove who they are. Any method can serve any purpose. */
export const purpose = z.discriminatedUnion('type', [
  signInPurpose,
  z.object({ type: z.literal('fresh'), user: z.uuid(), action: guardedAction }),
  z.object({ type: z.literal('link'), user: z.uuid() }),
  z.object({ type: z.literal('changeEmail'), user: z.uuid(), update: z.optional(id) }),
])

export type Purpose = z.infer<typeof purpose>

/**
 * An identity vouched for by its provider, or a factor of a known user. With `mailbox`, the claim
 * holds only for a user whose mailbox that is.
 */
export type Proof = { claim: Claim; mailbox?: string } | { userId: string; provider: string }

export interface Proved {
  userId: string
  /** A new user of a passkey project, who must now make the wallet. */
  needsWallet: boolean
}

/** Refuses before a mail is sent or a provider visited. Gives the user whose factor is wanted. */
export async function admit(call: Call, given: Purpose): Promise<string | undefined> {
  call.browser.require()
  if (given.type === 'fresh') return (await requireEnrolled(call, given.user)).id
  if (given.type !== 'signIn') await requireFresh(call, given.user, given.type)
  else if (given.request) return (await loadRequest(call, given.request)).userId
  else if (given.account) return checkAccountPass(call, given.account)
  else if (given.login) orExpired(await logins.get(call.site, [call.project.id, given.login]))
  return undefined
}

async function identify(
  { site, project }: Call,
  proof: Proof,
  mayCreate: boolean,
): Promise<User | undefined> {
  if ('userId' in proof) return requireUser(site, project, proof.userId)
  const user = await (mayCreate ? findOrCreateUser : findUser)(site, project, proof.claim)
  // Another window may have bound the identity to its own mailbox at the same moment.
  if (user && proof.mailbox && proofEmail(await listIdentities(site, user.id)) !== proof.mailbox)
    throw new SiteError('EXPIRED')
  return user
}

export async function applyProof(call: Call, given: Purpose, proof: Proof): Promise<Proved> {
  const { site, project } = call
  if (given.type === 'link' || given.type === 'changeEmail') {
    if (!('claim' in proof)) throw new SiteError('UNSUPPORTED')
    const { claim } = proof
    if (given.type === 'changeEmail' && claim.provider !== 'email')
      throw new SiteError('UNSUPPORTED')
    if (given.type === 'link') await linkMethod(call, given.user, claim)
    else await moveEmail(call, given.user, claim.subject, given.update)
    return { userId: given.user, needsWallet: false }
  }

  const expected = await admit(call, given)
  const login = given.type === 'signIn' && !expected ? given.login : undefined
  const user = await identify(call, proof, login !== undefined)
  if (expected && user?.id !== expected) throw new SiteError('WRONG_ACCOUNT')
  if (!user) throw new SiteError('NO_ACCOUNT')
  if (given.type === 'fresh') await grantFresh(call, user.id, given.action)
  else await enrol(call, user)
  if (given.type === 'signIn' && given.request) await offerPasskey(call, user)

  const needsWallet = project.keyMode === 'passkey' && !(await findWallet(site, user))
  if (needsWallet) await grantFresh(call, user.id, 'createWallet')
  const { provider } = 'claim' in proof ? proof.claim : proof
  if (login)
    await loginResults.put(site, [project.id, login], {
      userId: user.id,
      provider,
      browser: call.browser.require(),
    })
  return { userId: user.id, needsWallet }
}
