import { email, SiteError } from '@latchkey/frame/schema'
import * as z from 'zod'
import { defineTicket, minutes } from '../database/tickets.ts'
import { type FrameCall, frameRoute, orExpired, route, token, windowUrl } from '../http/route.ts'
import { createToken } from '../keys/secrets.ts'
import { compose } from '../mail/compose.ts'
import { resendAfter, sendCode } from '../mail/send-code.ts'
import { enrol, isEnrolled } from '../users/enrolments.ts'
import { emailClaim, findIdentity } from '../users/identities.ts'
import { findOrCreateUser } from '../users/users.ts'
import { checkCode, codeLifeMs, createLoginCode, hashCode } from './codes.ts'
import { isWindowOnly } from './frame.ts'
import { logIn } from './log-in.ts'
import { offerPasskey } from './passkey-offer.ts'

const attempts = defineTicket<{ email: string; codeHash: string }>('login attempt', codeLifeMs)
/** Outlives the code, so that one email also serves the first approval. */
const links = defineTicket<{ email: string; attempt: string }>('enrolment link', 60 * minutes)
/** Named by the attempt and the browser that opened its link. It holds the user's id. */
const opened = defineTicket<string>('link opened', codeLifeMs)

const nameOf = ({ project, origin }: FrameCall, attempt: string): string[] => [
  project.id,
  origin,
  attempt,
]

async function finish(call: FrameCall, attempt: string): Promise<object> {
  const { email } = orExpired(await attempts.take(call.site, nameOf(call, attempt)))
  return logIn(call, await findOrCreateUser(call.site, call.project, emailClaim(email)), 'email')
}

export const emailLoginRoutes = {
  // The answer depends on this browser alone, never on whether the address has an account.
  'frame/email/send': frameRoute(
    z.object({ email, replaces: token.optional() }),
    async (input, call) => {
      const { site, project, browser } = call
      if (isWindowOnly(project)) throw new SiteError('UNSUPPORTED')
      const to = input.email.toLowerCase()
      const enrolled = await isEnrolled(
        call,
        (await findIdentity(site, project.id, emailClaim(to)))?.userId,
      )
      const [attempt, link, code] = [createToken(), createToken(), createLoginCode()]
      const letter = compose(call, ({ mail }) => ({
        ...mail.loginCode({ project: project.name }),
        ...(!enrolled && { ...mail.enrolmentLink, link: windowUrl(call, { link }) }),
        code,
      }))
      await sendCode(call, { to, enrolled, letter })
      await attempts.put(site, nameOf(call, attempt), { email: to, codeHash: hashCode(site, code) })
      if (!enrolled) await links.put(site, [project.id, link], { email: to, attempt })
      if (input.replaces) await attempts.take(site, nameOf(call, input.replaces))
      // A cross-site frame has no cookie, so it could never see that its link was opened.
      return {
        attempt,
        action: browser.id && !enrolled ? 'VERIFY_DEVICE' : 'VERIFY_OTP',
        resendAfter,
      }
    },
  ),

  'frame/email/code': frameRoute(
    z.object({ attempt: token, otp: z.string().max(64) }),
    async ({ attempt, otp }, call) => {
      const { email, codeHash } = orExpired(await attempts.get(call.site, nameOf(call, attempt)))
      await checkCode(call.site, { counter: ['login', email], codeHash, typed: otp })
      return finish(call, attempt)
    },
  ),

  'frame/email/poll': frameRoute(z.object({ attempt: token }), async ({ attempt }, call) => {
    orExpired(await attempts.get(call.site, nameOf(call, attempt)))
    const userId = await opened.get(call.site, [attempt, call.browser.id ?? ''])
    // A poll that left before the browser had its new cookie would log in as not enrolled.
    return userId && (await isEnrolled(call, userId)) ? finish(call, attempt) : {}
  }),

  // Reading changes nothing, because mail scanners open links too.
  'link/read': route(z.object({ link: token }), async ({ link }, { site, project }) => ({
    email: orExpired(await links.get(site, [project.id, link])).email,
  })),

  'link/confirm': route(z.object({ link: token }), async ({ link }, call) => {
    const { site, project } = call
    const browser = call.browser.require()
    const { email, attempt } = orExpired(await links.take(site, [project.id, link]))
    const user = await findOrCreateUser(site, project, emailClaim(email))
    await enrol(call, user)
    await offerPasskey(call, user)
    await opened.put(site, [attempt, browser], user.id)
    return {}
  }),
}
