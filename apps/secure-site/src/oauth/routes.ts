import { SiteError } from '@latchkey/frame/schema'
import type { Server } from '@latchkey/server'
import * as z from 'zod'
import { defineTicket, minutes } from '../database/tickets.ts'
import { readBrowser } from '../http/browser.ts'
import { type Call, findProject, limitStarts, route, windowUrl } from '../http/route.ts'
import { createToken } from '../keys/secrets.ts'
import { admit, applyProof, type Purpose, purpose } from '../login/purpose.ts'
import { messagesIn } from '../messages/language.ts'
import type { Site } from '../site.ts'
import { buildAuthorizationUrl, type Exchange, redeem } from './exchange.ts'

interface Trip extends Exchange {
  projectId: string
  purpose: Purpose
  /** The window's fragment, to come back to. */
  task: Record<string, string>
}

/** Named by the browser and the state, so a callback counts only where its login began. */
const trips = defineTicket<Trip>('oauth', 10 * minutes)

const start = z.object({
  provider: z.string().max(20),
  purpose,
  task: z.partialRecord(
    z.enum(['login', 'request', 'account', 'do', 'target', 'update']),
    z.string().max(200).optional(),
  ),
})

function toLoginFailure(site: Site, provider: string, error: unknown): SiteError {
  if (error instanceof SiteError) return error
  // The error's cause can hold the provider's tokens, so only its words are logged.
  site.log.warn('a provider login failed', { provider, reason: `${error}` })
  return new SiteError('LOGIN_FAILED')
}

export const oauthRoutes = {
  'oauth/start': route(start, async ({ provider, purpose, task }, call) => {
    const { site, project, browser } = call
    await admit(call, purpose)
    await limitStarts(call)
    const exchange = {
      provider,
      state: createToken(),
      nonce: createToken(),
      verifier: createToken() + createToken(),
      freshSince: purpose.type === 'fresh' ? site.now() : undefined,
    }
    const url = await buildAuthorizationUrl(site, exchange).catch((error) => {
      throw toLoginFailure(site, provider, error)
    })
    const trip = { ...exchange, projectId: project.id, purpose, task: task as Trip['task'] }
    await trips.put(site, [browser.require(), provider, exchange.state], trip)
    return { url }
  }),
}

async function finishTrip(
  call: Call,
  trip: Trip,
  answer: URLSearchParams,
): Promise<Record<string, string>> {
  try {
    if (/^(access_denied|user_cancelled)/.test(answer.get('error') ?? ''))
      throw new SiteError('REJECTED')
    const claim = await redeem(call.site, trip, answer)
    const { userId, needsWallet } = await applyProof(call, trip.purpose, { claim })
    return { proved: trip.purpose.type, user: userId, ...(needsWallet && { needsWallet: '1' }) }
  } catch (error) {
    return { error: toLoginFailure(call.site, trip.provider, error).failure.code }
  }
}

export function serveOAuthCallbacks(server: Server, site: Site): void {
  // Apple posts its answer, and a cross-site post carries no Lax cookie. The redirected GET does.
  server.app.post('/oauth/:provider/callback', async (c) => {
    const posted = [...new URLSearchParams(await c.req.text())]
    const kept = posted.filter(([name]) => ['code', 'state', 'error', 'iss'].includes(name))
    const provider = encodeURIComponent(c.req.param('provider'))
    return c.redirect(`${site.url}/oauth/${provider}/callback?${new URLSearchParams(kept)}`, 303)
  })

  server.app.get('/oauth/:provider/callback', async (c) => {
    c.header('cache-control', 'no-store')
    const answer = new URL(c.req.url).searchParams
    const browser = readBrowser(c, site.secrets)
    const trip = await trips.take(site, [
      browser.id ?? '',
      c.req.param('provider'),
      answer.get('state') ?? '',
    ])
    const project = trip && (await findProject(site, trip.projectId))
    if (!trip || !project) return c.text(messagesIn(browser.language).errors.EXPIRED, 400)
    const call = { site, project, browser, ip: server.clientIp(c) }
    return c.redirect(
      windowUrl(call, { ...trip.task, ...(await finishTrip(call, trip, answer)) }),
      303,
    )
  })
}
