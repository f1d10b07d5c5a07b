/** The attributes of the session's cookie. */
export interface SiwxCookieOptions {
  /** Starts every cookie's name; `latchkey` by default. Handlers with different names share no login. */
  name?: string | undefined
  /** `None` lets a page on another site use the handler. Default: `Lax`. */
  sameSite?: 'Strict' | 'Lax' | 'None' | undefined
  /** Shares the login with subdomains. */
  domain?: string | undefined
  /** By default, on unless one of the origins is plain http. */
  secure?: boolean | undefined
}

/** A web `Request`, a Node or Express request, or `{ headers: await headers() }` in Next. */
export interface WithHeaders {
  headers: { get(name: string): string | null } | { cookie?: string | undefined }
}

export interface Cookies {
  read(request: WithHeaders, slot: string): string | undefined
  /** Gives a `Set-Cookie` value. */
  write(slot: string, token: string, lifetime: number): string
}

export function createCookies(options: SiwxCookieOptions & { name: string }): Cookies {
  const { name, sameSite = 'Lax', domain, secure } = options
  // The prefix stops a sibling subdomain from planting a cookie of its own.
  const prefix = `${secure && !domain ? '__Host-' : ''}${name}.`
  const attributes = [
    'Path=/; HttpOnly',
    `SameSite=${sameSite}`,
    domain && `Domain=${domain}`,
    (secure || sameSite === 'None') && 'Secure',
    sameSite === 'None' && 'Partitioned',
  ].filter(Boolean)
  return {
    read({ headers }, slot): string | undefined {
      const isWeb = 'get' in headers && typeof headers.get === 'function'
      const header = isWeb ? headers.get('cookie') : (headers as { cookie?: string }).cookie
      return header
        ?.split(';')
        .map((pair) => pair.trim().split('='))
        .find(([key, value = '']) => key === prefix + slot && /^[\da-f]{64}$/.test(value))?.[1]
    },
    write: (slot, token, lifetime) =>
      [`${prefix}${slot}=${token}`, `Max-Age=${Math.ceil(lifetime / 1000)}`, ...attributes].join(
        '; ',
      ),
  }
}
