import { calls, email as emailAddress, SiteError } from '@latchkey/frame/schema'
import {
  createRemoteJWKSet,
  customFetch,
  errors,
  type JWTPayload,
  type JWTVerifyGetKey,
  jwtVerify,
} from 'jose'
import { frameRoute, limitStarts } from '../../http/route.ts'
import { logIn } from '../../login/log-in.ts'
import type { Site } from '../../site.ts'
import type { Claim } from '../../users/identities.ts'
import { findOrCreateUser, findUser } from '../../users/users.ts'
import { findIssuer, type Issuer } from './issuers.ts'

/** By URL. Each caches its keys, and fetches them again for an id that it does not know. */
const keySets = new WeakMap<Site, Map<string, JWTVerifyGetKey>>()

function keysAt(site: Site, url: string): JWTVerifyGetKey {
  const sets = keySets.get(site) ?? new Map<string, JWTVerifyGetKey>()
  const keys = sets.get(url) ?? createRemoteJWKSet(new URL(url), { [customFetch]: site.fetch })
  keySets.set(site, sets.set(url, keys))
  return keys
}

function refuse(reason: string): never {
  throw new SiteError('LOGIN_FAILED', { message: `The app’s JWT was refused: ${reason}` })
}

/** What jose throws when the keys could not be had, which says nothing about the token. */
const keysUnavailable = [errors.JOSEError.code, errors.JWKSTimeout.code, errors.JWKSInvalid.code]

async function verify(
  site: Site,
  { issuer, audience, jwksUrl }: Issuer,
  jwt: string,
): Promise<JWTPayload> {
  try {
    const { payload } = await jwtVerify(jwt, keysAt(site, jwksUrl), {
      issuer,
      audience,
      requiredClaims: ['sub', 'exp'],
      currentDate: new Date(site.now()),
      clockTolerance: 30,
    })
    return payload
  } catch (error) {
    if (error instanceof errors.JOSEError && !keysUnavailable.includes(error.code))
      refuse(error.message)
    site.log.warn('an issuer’s keys could not be fetched', { issuer, error })
    throw new SiteError('UNAVAILABLE', {
      message: 'The keys of the app’s login could not be fetched',
    })
  }
}

export const ownLoginRoutes = {
  // The page sees the JWT, so like the six digits it opens a frame login and enrols no browser.
  'frame/jwt/login': frameRoute(calls.connectJwt.payload, async ({ jwt }, call) => {
    const { site, project } = call
    const issuer = await findIssuer(site, project.id)
    if (!issuer) throw new SiteError('UNSUPPORTED', { message: 'This project names no JWT issuer' })
    await limitStarts(call)
    const payload = await verify(site, issuer, jwt)
    if (typeof payload.sub !== 'string' || !payload.sub) refuse('"sub" must be text')
    const verified = `${payload.email_verified}` === 'true' ? payload.email : undefined
    const email = emailAddress.safeParse(verified).data?.toLowerCase()
    const claim: Claim = {
      provider: 'jwt',
      subject: `${issuer.issuer} ${payload.sub}`,
      label: email ?? '',
      email,
    }
    // The email is bound once. Without one, no browser could ever be verified to spend.
    const user = await (email ? findOrCreateUser : findUser)(site, project, claim)
    return logIn(
      call,
      user ?? refuse('a first login needs "email", with "email_verified": true'),
      'jwt',
    )
  }),
}
