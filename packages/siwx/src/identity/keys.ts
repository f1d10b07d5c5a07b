import { LatchkeyError } from '@latchkey/core'
import { createRemoteJWKSet, errors, type JWTVerifyGetKey } from 'jose'

/** Tokens with made-up key ids cause at most one request to the site in this time. */
const cooldown = 1_000

/** The secure site's public keys, cached. */
export function siteKeys(site: string): JWTVerifyGetKey {
  const url = new URL('/.well-known/jwks.json', site)
  const keys = createRemoteJWKSet(url, { cooldownDuration: cooldown })
  const isUnknown = (error: unknown): boolean =>
    error instanceof errors.JWKSNoMatchingKey || error instanceof errors.JWKSMultipleMatchingKeys

  return (header, token) => {
    const { coolingDown } = keys
    return keys(header, token)
      .catch(async (error) => {
        if (!coolingDown || !isUnknown(error)) throw error
        // A new key signs at once, so it may be newer than a list fetched a moment ago.
        await new Promise((resolve) => setTimeout(resolve, cooldown))
        return keys(header, token)
      })
      .catch((cause) => {
        if (isUnknown(cause))
          throw new LatchkeyError('ID_TOKEN_INVALID_SIGNATURE', `${site} has no such key`)
        throw new LatchkeyError('ID_TOKEN_KEYS_UNAVAILABLE', `${url} gave no keys`, { cause })
      })
  }
}
