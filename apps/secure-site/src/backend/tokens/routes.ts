import { randomUUID } from 'node:crypto'
import { calls } from '@latchkey/frame/schema'
import type { Server } from '@latchkey/server'
import { SignJWT } from 'jose'
import { frameRoute } from '../../http/route.ts'
import type { Site } from '../../site.ts'
import { isEnrolled } from '../../users/enrolments.ts'
import { requireSession } from '../../users/sessions.ts'
import { readDetails } from '../user-record.ts'
import { algorithm, readPublicKeys, readSigningKey } from './signing-keys.ts'

const lifeSeconds = 600

export const tokenRoutes = {
  'frame/id-token': frameRoute(calls.getIdToken.payload, async ({ nonce }, call) => {
    const { site, project, origin } = call
    // Read first, so that a token is never dated after a freeze that it slipped past.
    const issuedAt = Math.floor(site.now() / 1000)
    const { user, provider } = await requireSession(call)
    const { email, emailVerified, accounts } = await readDetails(site, user)
    const key = await readSigningKey(site)
    const idToken = await new SignJWT({
      origin,
      nonce,
      ...(email && { email, email_verified: emailVerified }),
      login_method: provider,
      browser_verified: await isEnrolled(call, user.id),
      accounts,
    })
      .setProtectedHeader({ alg: algorithm, typ: 'JWT', kid: key.kid ?? '' })
      .setIssuer(site.url)
      .setAudience(project.id)
      .setSubject(user.id)
      .setJti(randomUUID())
      .setIssuedAt(issuedAt)
      .setExpirationTime(issuedAt + lifeSeconds)
      .sign(key)
    return { idToken }
  }),
}

export function servePublicKeys(server: Server, site: Site): void {
  server.app.get('/.well-known/jwks.json', async (c) => {
    await site.limiter.takeLeased({
      key: site.secrets.hash('calls', server.clientIp(c)),
      limit: site.config.CALLS_PER_IP_MINUTE,
      windowMs: 60_000,
    })
    return c.json({ keys: await readPublicKeys(site) }, 200, {
      'cache-control': 'public, max-age=60',
      'access-control-allow-origin': '*',
    })
  })
}
