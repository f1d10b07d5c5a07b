import { type ErrorCode, LatchkeyError } from '@latchkey/core'
import type { SiwxUser } from '@latchkey/core/sign-in'
import { decodeProtectedHeader, errors, type JWTPayload, jwtVerify } from 'jose'
import { refuse } from '../refuse.ts'
import type { SiwxStore } from '../server/store.ts'
import { siteKeys } from './keys.ts'

/** The secure site, the project and the origins whose tokens are accepted. */
export interface IdTokenVerifierOptions {
  /** The secure site, as given to `embeddedWallet`. */
  url: string
  /** Your project on that site. */
  projectId: string
  /** Your site, such as `https://app.example`, or a list. The token must have been given to it. */
  origin: string | readonly string[]
  /** Refuses a user who has not proved their browser to the secure site. Default: false. */
  requireVerifiedBrowser?: boolean | undefined
  /** Makes each token good for one call. The sign-in handler's nonce does that already. */
  singleUse?: Pick<SiwxStore, 'add'> | undefined
  /** The clock, in ms since 1970. */
  now?: (() => number) | undefined
}

/** What a valid token says. Times are in ms since 1970. */
export interface Identity {
  readonly user: SiwxUser
  /** The site that asked for the token. */
  readonly origin: string
  readonly nonce: string | undefined
  readonly issuedAt: number
  readonly expiresAt: number
}

/** Checks the identity tokens of one project. */
export interface IdTokenVerifier {
  /** Each refusal is a `LatchkeyError` with its own code. With `nonce`, the token must carry it. */
  verify(token: string, options?: { nonce?: string | undefined }): Promise<Identity>
}

interface Claims extends JWTPayload {
  sub: string
  iat: number
  exp: number
  origin: string
  nonce?: string
  email?: string
  email_verified?: boolean
  login_method: string
  browser_verified?: boolean
  accounts: SiwxUser['accounts']
}

const wrongClaims: Record<string, [ErrorCode, string]> = {
  iss: ['ID_TOKEN_WRONG_ISSUER', 'The token is from another secure site'],
  aud: ['ID_TOKEN_WRONG_PROJECT', 'The token is for another project'],
}

function explain(cause: unknown): never {
  if (cause instanceof LatchkeyError) throw cause
  if (cause instanceof errors.JWTExpired) refuse('ID_TOKEN_EXPIRED', 'The token has expired')
  if (
    cause instanceof errors.JWSSignatureVerificationFailed ||
    cause instanceof errors.JOSEAlgNotAllowed
  )
    refuse('ID_TOKEN_INVALID_SIGNATURE', 'The token was altered, or another key signed it')
  const wrong = cause instanceof errors.JWTClaimValidationFailed && wrongClaims[cause.claim]
  if (wrong) refuse(...wrong)
  throw new LatchkeyError('ID_TOKEN_MALFORMED', 'This is no identity token', { cause })
}

function toOrigin(name: string, url: string): string {
  if (!/^https?:\/\/[^*]+$/.test(url) || !URL.canParse(url))
    refuse('INVALID_CONFIG', `\`${name}\` must be a URL such as https://app.example, not ${url}`)
  return new URL(url).origin
}

/**
 * Checks the tokens that `getIdToken()` gives, on Node and edge runtimes. Make one and keep it: it
 * caches the secure site's keys.
 *
 * @example
 * const tokens = idTokenVerifier({
 *   url: 'https://wallet.app.example', projectId: 'app', origin: 'https://app.example',
 * })
 * const { user } = await tokens.verify(token) // { id, email, accounts, … }
 */
export function idTokenVerifier(options: IdTokenVerifierOptions): IdTokenVerifier {
  const issuer = toOrigin('url', options?.url)
  const { projectId, requireVerifiedBrowser, singleUse, now = Date.now } = options
  const origins = [options.origin].flat().map((origin) => toOrigin('origin', origin))
  if (!projectId || !origins.length)
    refuse('INVALID_CONFIG', 'idTokenVerifier needs a `projectId` and an `origin`')
  const keys = siteKeys(issuer)

  async function read(token: string): Promise<Claims> {
    if (decodeProtectedHeader(token).alg === 'none' || token.endsWith('.'))
      refuse('ID_TOKEN_UNSIGNED', 'The token has no signature')
    const { payload } = await jwtVerify<Claims>(token, keys, {
      algorithms: ['ES256'],
      issuer,
      audience: projectId,
      requiredClaims: ['sub', 'iat', 'exp', 'jti', 'origin', 'accounts'],
      currentDate: new Date(now()),
    })
    return payload
  }

  return {
    async verify(token, wanted = {}) {
      const claims = await read(token).catch(explain)
      const { sub: id, origin, nonce, accounts, login_method: loginMethod } = claims
      const browserVerified = claims.browser_verified === true
      const expiresAt = claims.exp * 1000
      if (!origins.includes(origin))
        refuse('ID_TOKEN_WRONG_ORIGIN', `The token was given to another site: ${origin}`)
      // A nonce that the caller failed to find must not switch the check off.
      if ('nonce' in wanted && (!nonce || nonce !== wanted.nonce))
        refuse('ID_TOKEN_WRONG_NONCE', 'The token does not carry that nonce')
      if (requireVerifiedBrowser && !browserVerified)
        refuse('ID_TOKEN_UNVERIFIED_BROWSER', 'The user has not verified this browser')
      // The mark outlives the token, for a store whose clock runs ahead.
      const usedKey = `siwx:1:id-token:${claims.jti}`
      if (singleUse && !(await singleUse.add(usedKey, '{}', expiresAt + 600_000)))
        refuse('ID_TOKEN_REPLAYED', 'This token has already been used')
      const email = claims.email_verified === true ? claims.email : undefined
      const user = { id, email, accounts, loginMethod, browserVerified }
      return { user, origin, nonce, issuedAt: claims.iat * 1000, expiresAt }
    },
  }
}
