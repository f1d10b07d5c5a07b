import { email, SiteError } from '@latchkey/frame/schema'
import { decodeJwt } from 'jose'
import * as oauth from 'oauth4webapi'
import type { Site } from '../site.ts'
import type { Claim } from '../users/identities.ts'
import type { OAuthProvider } from './providers.ts'

export interface Exchange {
  provider: string
  state: string
  verifier: string
  nonce: string
  /** For a fresh check, when it began: a session that is older at the provider proves nothing. */
  freshSince?: number | undefined
}

/** The named providers offer no way to demand a new sign-in. */
const demandsSignIn = (exchange: Exchange): boolean =>
  exchange.provider === 'oidc' && exchange.freshSince !== undefined

const clockToleranceMs = 60_000

type Reach = Pick<Site, 'config' | 'providers' | 'url' | 'fetch'>

export function requestOptions(site: Reach): oauth.HttpRequestOptions<string, unknown> {
  return {
    signal: AbortSignal.timeout(10_000),
    [oauth.customFetch]: (url, init) => site.fetch(url, init as RequestInit),
    [oauth.allowInsecureRequests]: site.config.NODE_ENV !== 'production',
  }
}

export async function resolve(site: Reach, id: string): Promise<OAuthProvider> {
  const provider = site.providers.get(id)
  if (!provider) throw new SiteError('UNSUPPORTED')
  if (provider.server.authorization_endpoint) return provider
  const issuer = new URL(provider.server.issuer)
  const response = await oauth.discoveryRequest(issuer, requestOptions(site))
  return { ...provider, server: await oauth.processDiscoveryResponse(issuer, response) }
}

/** One address for each provider, so that one provider's code cannot be passed off as another's. */
export const redirectUri = (site: Reach, id: string): string => `${site.url}/oauth/${id}/callback`

export async function buildAuthorizationUrl(site: Site, exchange: Exchange): Promise<string> {
  const provider = await resolve(site, exchange.provider)
  const url = new URL(provider.server.authorization_endpoint ?? '')
  const parameters = {
    response_type: 'code',
    client_id: provider.clientId,
    redirect_uri: redirectUri(site, exchange.provider),
    scope: provider.scope,
    state: exchange.state,
    ...(provider.openId && { nonce: exchange.nonce }),
    ...(provider.pkce && {
      code_challenge: await oauth.calculatePKCECodeChallenge(exchange.verifier),
      code_challenge_method: 'S256',
    }),
    // `max_age` obliges the provider to say when the user signed in.
    ...(demandsSignIn(exchange) && { prompt: 'login', max_age: '0' }),
    ...provider.parameters,
  }
  for (const [name, value] of Object.entries(parameters)) url.searchParams.set(name, value)
  return url.href
}

/** Picks, of the provider's issuers, the one to check this answer's ID token against. */
async function chooseIssuer(
  { server, otherIssuer }: OAuthProvider,
  response: Response,
): Promise<string> {
  if (!otherIssuer || !response.ok) return server.issuer
  const { iss } = decodeJwt((await response.clone().json()).id_token)
  return iss === otherIssuer ? otherIssuer : server.issuer
}

export async function redeem(
  site: Site,
  exchange: Exchange,
  answer: URLSearchParams,
): Promise<Claim> {
  const provider = await resolve(site, exchange.provider)
  const { server, openId } = provider
  const client = { client_id: provider.clientId }
  const response = await oauth.authorizationCodeGrantRequest(
    server,
    client,
    await provider.authenticate(server),
    oauth.validateAuthResponse(server, client, answer, exchange.state),
    redirectUri(site, exchange.provider),
    provider.pkce ? exchange.verifier : oauth.nopkce,
    requestOptions(site),
  )
  const checks = openId ? { expectedNonce: exchange.nonce, requireIdToken: true } : {}
  const issuer = await chooseIssuer(provider, response)
  const tokens = await oauth.processAuthorizationCodeResponse(
    { ...server, issuer },
    client,
    response,
    checks,
  )
  const claims = openId ? oauth.getValidatedIdTokenClaims(tokens) : undefined
  // The browser carries the request, and can strip `prompt` from it.
  const signedInAt = (claims?.auth_time ?? 0) * 1000
  if (demandsSignIn(exchange) && signedInAt < (exchange.freshSince ?? 0) - clockToleranceMs)
    throw new Error('The ID token’s auth_time is missing, or from before the fresh check began')

  let details: Record<string, unknown> = {}
  if (server.userinfo_endpoint) {
    const reply = await oauth.userInfoRequest(
      server,
      client,
      tokens.access_token,
      requestOptions(site),
    )
    if (claims) details = await oauth.processUserInfoResponse(server, client, claims.sub, reply)
    else if (reply.ok) details = await reply.json()
    else throw new Error(`${provider.name} answered ${reply.status} when asked who the user is`)
  }
  const profile = provider.readProfile({ ...details, ...claims })
  // Without this, every user of a provider that changed its answer would share the wallet "undefined".
  if (
    !(typeof profile.subject === 'string' && profile.subject) &&
    !Number.isSafeInteger(profile.subject)
  )
    throw new Error('The provider named no subject')
  return {
    provider: exchange.provider,
    subject: `${profile.subject}`,
    label: `${profile.label ?? provider.name}`.slice(0, 100),
    email: email.safeParse(profile.email).data,
  }
}
