import { type InitialState, sessionRecord } from './session.ts'
import { decodeRecord, type KeyValueStorage, storageKey } from './storage.ts'

const year = 31_536_000

function readCookie(header: string, key: string): string | undefined {
  const pair = header.split(/;\s*/).find((cookie) => cookie.startsWith(`${key}=`))
  try {
    return pair && decodeURIComponent(pair.slice(key.length + 1))
  } catch {
    return undefined
  }
}

function writeCookie(key: string, value: string, maxAge: number): void {
  const secure = location.protocol === 'https:' ? '; Secure' : ''
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API is asynchronous
  document.cookie = `${key}=${encodeURIComponent(value)}; Path=/; Max-Age=${maxAge}; SameSite=Lax${secure}`
}

/**
 * Keeps the session in a cookie, so that a server can draw the connected button. Everything else
 * stays in `localStorage`, since cookies travel with each request.
 *
 * @example
 * createLatchkey({ storage: cookieStorage(), … })
 */
export function cookieStorage(): KeyValueStorage {
  const cookie = storageKey(sessionRecord)
  return {
    getItem: (key) =>
      key === cookie ? readCookie(document.cookie, key) : window.localStorage.getItem(key),
    setItem: (key, value) =>
      key === cookie ? writeCookie(key, value, year) : window.localStorage.setItem(key, value),
    removeItem: (key) =>
      key === cookie ? writeCookie(key, '', 0) : window.localStorage.removeItem(key),
  }
}

/**
 * Reads what `cookieStorage` saved from a request's `Cookie` header.
 *
 * @example
 * <LatchkeyProvider client={latchkey} initialState={initialStateFromCookie(request.headers.get('cookie'))}>
 */
export function initialStateFromCookie(
  header: string | null | undefined,
): InitialState | undefined {
  const session = decodeRecord(sessionRecord, readCookie(header ?? '', storageKey(sessionRecord)))
  return session && { session }
}
