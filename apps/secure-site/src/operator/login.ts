import { email } from '@latchkey/frame/schema'
import type { Store } from '../site.ts'
import { type Claim, emailClaim } from '../users/identities.ts'
import { refuse } from './command.ts'

/** Reads `ann@example.com` or `provider:subject`. `undefined` for text that is neither. */
export function readLogin({ config }: Store, text: string): Claim | undefined {
  const [, provider = 'email', subject = text] = /^([a-z]+):(.+)$/.exec(text) ?? []
  if (subject === text && !text.includes('@')) return undefined
  if (provider === 'email') {
    const address = email.safeParse(subject).data ?? refuse(`"${subject}" is no email address.`)
    return emailClaim(address.toLowerCase())
  }
  // An OpenID subject is stored after its issuer. Naming one reaches users of an earlier issuer.
  if (provider !== 'oidc' || /^https?:\/\/\S+ /.test(subject))
    return { provider, subject, label: subject }
  const issuer =
    config.OIDC_ISSUER ??
    refuse('Set OIDC_ISSUER, or write the login as "oidc:<issuer> <subject>".')
  return { provider, subject: `${issuer} ${subject}`, label: subject }
}
