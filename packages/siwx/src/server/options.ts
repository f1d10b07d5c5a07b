import type { SiwxSession } from '@latchkey/core/sign-in'
import type { IdTokenVerifier } from '../identity/verifier.ts'
import { refuse } from '../refuse.ts'
import type { SiwxNetwork, SiwxVerifier } from '../verify.ts'
import type { SiwxCookieOptions } from './cookies.ts'
import type { SiwxStore } from './store.ts'

/** What `createSiwxHandler` takes. */
export interface SiwxHandlerOptions {
  /** The site or sites that people sign in on, such as `https://app.example`. */
  origin: string | readonly string[]
  networks: readonly SiwxNetwork[]
  /** One for each namespace in `networks`. */
  verifiers: readonly SiwxVerifier[]
  store: SiwxStore
  /**
   * Takes an email or social user's identity token in place of a signature. A token proves a login,
   * and not that the user holds a key. Pass `idTokenVerifier()` from '@latchkey/siwx/identity'.
   */
  idTokens?: IdTokenVerifier | undefined
  /** Seconds that a login lasts, unless its message expires sooner. One day by default. */
  maxAge?: number | undefined
  cookie?: SiwxCookieOptions | undefined
  /** Runs once a signature or token holds, before the login takes effect. Throwing refuses the login. */
  onSignIn?: ((session: SiwxSession) => unknown) | undefined
  /** Told of failures on the server's side, and of what `onSignIn` throws. `console.error` by default. */
  onError?: ((error: unknown) => void) | undefined
  /** The clock, in ms since 1970. */
  now?: (() => number) | undefined
}

/** Refuses a set-up that cannot work, and gives its origins in their canonical form. */
export function checkOptions(options: SiwxHandlerOptions): string[] {
  const invalid = (message: string): never => refuse('INVALID_CONFIG', message)
  if (!options.store) invalid('Sign-in needs a `store`, such as memoryStore()')
  if (!options.networks?.length) invalid('Sign-in needs at least one network')
  for (const { chainNamespace = 'eip155' } of options.networks)
    if (!options.verifiers?.some(({ namespace }) => namespace === chainNamespace))
      invalid(`\`networks\` has a chain on ${chainNamespace}, but \`verifiers\` has none for it`)
  if (options.idTokens && typeof options.idTokens.verify !== 'function')
    invalid('`idTokens` takes what idTokenVerifier({ url, projectId, origin }) gives')
  const { maxAge = 1, cookie } = options
  if (!(maxAge > 0 && maxAge <= 400 * 86_400))
    invalid('`maxAge` must be a positive number of seconds, and at most 400 days')
  if (!/^[\w-]+$/.test(cookie?.name ?? 'latchkey'))
    invalid('A cookie name takes letters, digits, - and _')
  const origins = [options.origin].flat()
  if (!origins.length) invalid('Sign-in needs at least one origin')
  return origins.map((origin) =>
    /^https?:\/\/[^*]+$/.test(origin) && URL.canParse(origin)
      ? new URL(origin).origin
      : invalid(`\`origin\` must be a URL such as https://app.example, not ${origin}`),
  )
}
