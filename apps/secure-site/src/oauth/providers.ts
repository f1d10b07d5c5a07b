import { importPKCS8, SignJWT } from 'jose'
import * as oauth from 'oauth4webapi'
import type { Config } from '../config.ts'

type Json = Record<string, unknown>

export interface OAuthProvider {
  name: string
  clientId: string
  /** With no authorization endpoint, the rest is discovered from the issuer. */
  server: oauth.AuthorizationServer
  /** A second issuer that its ID tokens may name. */
  otherIssuer?: string
  scope: string
  /** OpenID Connect: the subject comes from the ID token, under our nonce. */
  openId: boolean
  pkce: boolean
  parameters?: Record<string, string>
  authenticate(server: oauth.AuthorizationServer): Promise<oauth.ClientAuth> | oauth.ClientAuth
  /** `email` is set only where the provider has verified it, and is used for notices alone. */
  readProfile(profile: Json): { subject: unknown; label: unknown; email?: unknown }
}

const readOpenIdProfile: OAuthProvider['readProfile'] = (claims) => ({
  subject: claims.sub,
  label: claims.preferred_username ?? claims.email ?? claims.name,
  // Apple sends the flag as a string.
  email: `${claims.email_verified}` === 'true' ? claims.email : undefined,
})

function endpoints(
  issuer: string,
  authorize: string,
  token: string,
  profile?: string,
): oauth.AuthorizationServer {
  return {
    issuer,
    authorization_endpoint: authorize,
    token_endpoint: token,
    ...(profile && { userinfo_endpoint: profile }),
  }
}

async function signAppleSecret(config: Config): Promise<string> {
  const key = await importPKCS8((config.APPLE_PRIVATE_KEY ?? '').replaceAll('\\n', '\n'), 'ES256')
  return new SignJWT({ iss: config.APPLE_TEAM_ID ?? '', sub: config.APPLE_CLIENT_ID ?? '' })
    .setProtectedHeader({ alg: 'ES256', kid: config.APPLE_KEY_ID ?? '' })
    .setAudience('https://appleid.apple.com')
    .setIssuedAt()
    .setExpirationTime('5m')
    .sign(key)
}

/** The providers that the operator has set up, in the order they are offered. */
export function createProviders(config: Config): Map<string, OAuthProvider> {
  const client = (
    prefix: 'GOOGLE' | 'X' | 'DISCORD' | 'GITHUB' | 'FACEBOOK',
    method = oauth.ClientSecretPost,
  ): Pick<OAuthProvider, 'clientId' | 'authenticate' | 'openId' | 'pkce'> => ({
    clientId: config[`${prefix}_CLIENT_ID`] ?? '',
    authenticate: () => method(config[`${prefix}_CLIENT_SECRET`] ?? ''),
    openId: false,
    pkce: true,
  })
  const all: Record<string, OAuthProvider> = {
    google: {
      ...client('GOOGLE'),
      name: 'Google',
      server: endpoints(
        'https://accounts.google.com',
        'https://accounts.google.com/o/oauth2/v2/auth',
        'https://oauth2.googleapis.com/token',
      ),
      scope: 'openid email',
      openId: true,
      parameters: { prompt: 'select_account' },
      readProfile: readOpenIdProfile,
    },
    x: {
      // X compares the credentials as they are, without the form encoding that the standard adds.
      ...client('X', (secret) => (_server, { client_id }, _body, headers) => {
        headers.set('authorization', `Basic ${btoa(`${client_id}:${secret}`)}`)
      }),
      name: 'X',
      server: endpoints(
        'https://x.com',
        'https://x.com/i/oauth2/authorize',
        'https://api.x.com/2/oauth2/token',
        'https://api.x.com/2/users/me',
      ),
      scope: 'users.read tweet.read',
      readProfile: ({ data }) => ({ subject: (data as Json).id, label: (data as Json).username }),
    },
    discord: {
      ...client('DISCORD'),
      name: 'Discord',
      server: endpoints(
        'https://discord.com',
        'https://discord.com/oauth2/authorize',
        'https://discord.com/api/oauth2/token',
        'https://discord.com/api/users/@me',
      ),
      scope: 'identify email',
      parameters: { prompt: 'consent' },
      readProfile: (user) => ({
        subject: user.id,
        label: user.username,
        email: user.verified === true ? user.email : undefined,
      }),
    },
    apple: {
      name: 'Apple',
      clientId: config.APPLE_CLIENT_ID ?? '',
      server: endpoints(
        'https://appleid.apple.com',
        'https://appleid.apple.com/auth/authorize',
        'https://appleid.apple.com/auth/token',
      ),
      // Apple moved to this one without notice in June 2025, and then back.
      otherIssuer: 'https://account.apple.com',
      scope: 'email',
      openId: true,
      pkce: false,
      parameters: { response_mode: 'form_post' },
      authenticate: async () => oauth.ClientSecretPost(await signAppleSecret(config)),
      readProfile: readOpenIdProfile,
    },
    github: {
      ...client('GITHUB'),
      name: 'GitHub',
      server: endpoints(
        'https://github.com/login/oauth',
        'https://github.com/login/oauth/authorize',
        'https://github.com/login/oauth/access_token',
        'https://api.github.com/user',
      ),
      scope: 'read:user',
      parameters: { prompt: 'select_account' },
      readProfile: (user) => ({ subject: user.id, label: user.login, email: user.email }),
    },
    facebook: {
      ...client('FACEBOOK'),
      name: 'Facebook',
      server: endpoints(
        'https://www.facebook.com',
        'https://www.facebook.com/dialog/oauth',
        'https://graph.facebook.com/oauth/access_token',
        'https://graph.facebook.com/me?fields=id,name',
      ),
      scope: 'public_profile',
      pkce: false,
      readProfile: (user) => ({ subject: user.id, label: user.name }),
    },
    oidc: {
      name: config.OIDC_NAME,
      clientId: config.OIDC_CLIENT_ID ?? '',
      server: { issuer: config.OIDC_ISSUER ?? '' },
      scope: 'openid email profile',
      openId: true,
      pkce: true,
      authenticate({ token_endpoint_auth_methods_supported: offered }) {
        const basic = offered?.includes('client_secret_basic') ?? true
        return (basic ? oauth.ClientSecretBasic : oauth.ClientSecretPost)(
          config.OIDC_CLIENT_SECRET ?? '',
        )
      },
      // A subject means something only at its issuer. Another issuer's "42" is another person.
      readProfile: (claims) => ({
        ...readOpenIdProfile(claims),
        subject: `${claims.iss} ${claims.sub}`,
      }),
    },
  }
  return new Map(Object.entries(all).filter(([, provider]) => provider.clientId))
}
