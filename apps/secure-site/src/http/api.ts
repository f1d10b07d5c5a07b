import { type Failure, SiteError } from '@latchkey/frame/schema'
import { HttpError, readJson, type Server } from '@latchkey/server'
import * as z from 'zod'
import { emailUpdateRoutes } from '../account/email-update.ts'
import { accountRoutes } from '../account/routes.ts'
import { ownLoginRoutes } from '../backend/own-login/routes.ts'
import { tokenRoutes } from '../backend/tokens/routes.ts'
import { farcasterRoutes } from '../farcaster/routes.ts'
import { emailLoginRoutes } from '../login/email-login.ts'
import { frameRoutes } from '../login/frame.ts'
import { windowCodeRoutes } from '../login/window-code.ts'
import { windowLoginRoutes } from '../login/window-login.ts'
import { oauthRoutes } from '../oauth/routes.ts'
import { passkeyRoutes } from '../passkeys/routes.ts'
import { approverRoutes } from '../requests/approver.ts'
import { submitterRoutes } from '../requests/submitter.ts'
import type { Site } from '../site.ts'
import { smartRoutes } from '../smart/routes.ts'
import { readBrowser } from './browser.ts'
import { findProject, type Route } from './route.ts'

export const routes = {
  ...frameRoutes,
  ...emailLoginRoutes,
  ...windowLoginRoutes,
  ...windowCodeRoutes,
  ...oauthRoutes,
  ...farcasterRoutes,
  ...passkeyRoutes,
  ...submitterRoutes,
  ...approverRoutes,
  ...accountRoutes,
  ...smartRoutes,
  ...emailUpdateRoutes,
  ...tokenRoutes,
  ...ownLoginRoutes,
}

/** The pages' calls are typed from this. */
export type Routes = typeof routes

function toFailure(error: unknown): Failure | undefined {
  if (error instanceof SiteError) return error.failure
  if (!(error instanceof HttpError)) return undefined
  const { code, message, retryAfter } = error
  if (retryAfter) return { code, retryAfter }
  const nodeIsDown = code === 'UPSTREAM_UNAVAILABLE' || code === 'OUTCOME_UNKNOWN'
  return nodeIsDown ? { code: 'RPC_UNAVAILABLE', message } : undefined
}

export function serveApi(server: Server, site: Site): void {
  for (const [path, handle] of Object.entries<Route>(routes))
    server.app.post(`/api/${path}`, async (c) => {
      // SameSite cookies still go to a sibling subdomain's requests, so the exact origin is the guard.
      if (
        c.req.header('origin') !== site.url ||
        c.req.header('content-type') !== 'application/json'
      )
        throw new HttpError(403, 'FORBIDDEN', 'Only this site’s own pages may call its API.')
      c.header('cache-control', 'no-store')
      c.header('cross-origin-resource-policy', 'same-origin')
      try {
        const ip = server.clientIp(c)
        const limit = site.config.CALLS_PER_IP_MINUTE
        await site.limiter.takeLeased({
          key: site.secrets.hash('calls', ip),
          limit,
          windowMs: 60_000,
        })
        const body = await readJson(c, z.looseObject({}))
        const project = await findProject(site, body.projectId)
        if (!project) throw new SiteError('UNKNOWN_PROJECT')
        return c.json(
          await handle(body as never, { site, project, ip, browser: readBrowser(c, site.secrets) }),
        )
      } catch (error) {
        const failure = toFailure(error)
        if (!failure) throw error
        return c.json({ error: failure }, failure.code === 'RATE_LIMITED' ? 429 : 400)
      }
    })
}
