import { email, SiteError } from '@latchkey/frame/schema'
import * as z from 'zod'
import { defineTicket } from '../database/tickets.ts'
import { scans } from '../farcaster/routes.ts'
import { type Call, orExpired, route, token } from '../http/route.ts'
import { createToken } from '../keys/secrets.ts'
import { compose } from '../mail/compose.ts'
import { maskEmail, resendAfter, sendCode } from '../mail/send-code.ts'
import { isEnrolled } from '../users/enrolments.ts'
import {
  type Claim,
  emailClaim,
  findIdentity,
  listIdentities,
  proofEmail,
} from '../users/identities.ts'
import { checkCode, codeLifeMs, createWindowCode, hashCode } from './codes.ts'
import { admit, applyProof, type Proof, type Purpose, purpose } from './purpose.ts'

interface Check {
  purpose: Purpose
  email: string
  codeHash: string
  /** Set when the code went to a known user's own mailbox. */
  userId: string | undefined
  /** A Farcaster account that this code completes. */
  scanned: Claim | undefined
}

/** Named by the browser and a token that only the asking window holds. */
const checks = defineTicket<Check>('window code', codeLifeMs)

async function toProof({ site, project }: Call, { email, userId, scanned }: Check): Promise<Proof> {
  // Another window may have bound this Farcaster account since the code was sent.
  const owner = userId ?? (scanned && (await findIdentity(site, project.id, scanned))?.userId)
  if (!owner)
    return scanned ? { claim: { ...scanned, email }, mailbox: email } : { claim: emailClaim(email) }
  if (proofEmail(await listIdentities(site, owner)) !== email) throw new SiteError('EXPIRED')
  return { userId: owner, provider: scanned ? 'farcaster' : 'email' }
}

const send = z.object({ purpose, email: z.optional(email), scan: token.optional() })

export const windowCodeRoutes = {
  'code/send': route(send, async (input, call) => {
    const { site, project } = call
    const browser = call.browser.require()
    const scanned = input.scan
      ? orExpired(await scans.get(site, [project.id, browser, input.scan]))
      : undefined
    if (scanned && input.purpose.type !== 'signIn') throw new SiteError('UNSUPPORTED')
    const userId =
      (await admit(call, input.purpose)) ??
      (scanned && (await findIdentity(site, project.id, scanned))?.userId)
    const to = userId ? proofEmail(await listIdentities(site, userId)) : input.email?.toLowerCase()
    if (!to) throw new SiteError('INVALID_INPUT', { message: 'email: required' })

    const owner = userId ?? (await findIdentity(site, project.id, emailClaim(to)))?.userId
    const [check, code] = [createToken(), createWindowCode()]
    const action = input.purpose.type === 'fresh' ? input.purpose.action : undefined
    const letter = compose(call, ({ actions, mail }) => {
      const reason = action ? actions[action] : mail.reasons[input.purpose.type as 'signIn']
      return mail.windowCode({ project: project.name, host: new URL(site.url).host, reason })
    })
    await sendCode(call, {
      to,
      enrolled: await isEnrolled(call, owner),
      letter: { ...letter, code },
      step: action ?? input.purpose.type,
    })
    await checks.put(site, [project.id, browser, check], {
      purpose: input.purpose,
      email: to,
      codeHash: hashCode(site, code),
      userId,
      scanned,
    })
    return { check, to: userId ? maskEmail(to) : to, resendAfter }
  }),

  'code/confirm': route(
    z.object({ check: token, code: z.string().max(64) }),
    async (input, call) => {
      const browser = call.browser.require()
      const name = [call.project.id, browser, input.check]
      const { email, codeHash } = orExpired(await checks.get(call.site, name))
      // Counted for each browser, so a stranger's failures do not reach the owner's window.
      await checkCode(call.site, {
        counter: ['window', browser, email],
        codeHash,
        typed: input.code,
      })
      const check = orExpired(await checks.take(call.site, name))
      return applyProof(call, check.purpose, await toProof(call, check))
    },
  ),
}
