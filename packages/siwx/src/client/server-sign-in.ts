import { LatchkeyError } from '@latchkey/core'
import type { SiwxOption, SiwxSession } from '@latchkey/core/sign-in'
import { createOption, type Service, type SignInOptions } from './option.ts'

/** The options of `serverSignIn`. */
export interface ServerSignInOptions extends SignInOptions {
  /** Where `createSiwxHandler` is mounted, such as `/api/auth`. */
  url: string
}

type Nonce = Awaited<ReturnType<Service['getNonce']>> & { takesIdToken?: boolean }

/** Restates the expiry by this device's clock, which may be hours off the server's. */
const onLocalClock = (session: SiwxSession, serverNow: number): SiwxSession => ({
  ...session,
  expiresAt: session.expiresAt - serverNow + Date.now(),
})

function createService(url: string): Service {
  async function call<T>(action: string, body?: object): Promise<T> {
    const response = await fetch(`${url.replace(/\/$/, '')}/${action}`, {
      credentials: 'include',
      signal: AbortSignal.timeout(action === 'verify' ? 30_000 : 10_000),
      ...(body && {
        method: 'POST',
        headers: { 'content-type': 'application/json' },
        body: JSON.stringify(body),
        // A sign-out is often followed by a navigation.
        keepalive: action === 'sign-out',
      }),
    })
    const result = await response.json()
    if (response.ok) return result
    const { code, message } = result.error ?? {}
    if (/^SIWX_|^ID_TOKEN_|^RPC_UNAVAILABLE$/.test(code)) throw new LatchkeyError(code, message)
    throw new Error(`HTTP status code: ${response.status}`)
  }

  function getNonce(): Promise<Nonce> {
    const ask = (): Promise<Nonce> => call('nonce', {})
    // Two tabs asking at once would each be given a first cookie, and one would lose its own.
    return navigator.locks?.request('latchkey.nonce', ask) ?? ask()
  }

  async function getSessions(action = 'session', body?: object): Promise<SiwxSession[]> {
    const { sessions, now } = await call<{ sessions: SiwxSession[]; now: number }>(action, body)
    return sessions.map((session) => onLocalClock(session, now))
  }

  return {
    getNonce,
    getSessions,
    async addTokenSessions({ accounts, getToken }) {
      const { nonce, takesIdToken } = await getNonce()
      if (!takesIdToken) return []
      const idToken = await getToken(nonce)
      return getSessions('verify', { idToken, accounts }).catch((error) => {
        // A signature is approved on the secure site, which is what the server wants.
        if (error.code === 'ID_TOKEN_UNVERIFIED_BROWSER') return []
        throw error
      })
    },
    async addSession({ message, signature }) {
      const { session, now } = await call<{ session: SiwxSession; now: number }>('verify', {
        message,
        signature,
      })
      return onLocalClock(session, now)
    },
    removeSession: (params) => call('sign-out', params),
  }
}

/**
 * Sign-in that your server verifies and keeps, in an HttpOnly cookie.
 *
 * @example
 * createLatchkey({ ...options, siwx: serverSignIn({ url: '/api/auth' }) })
 */
export function serverSignIn(options: ServerSignInOptions): SiwxOption {
  if (typeof options?.url !== 'string')
    throw new LatchkeyError(
      'INVALID_CONFIG',
      'serverSignIn needs the `url` of your sign-in handler',
    )
  return createOption(options, () => createService(options.url))
}
