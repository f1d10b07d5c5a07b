import type { SiwxSession } from '@latchkey/core/sign-in'
import { sha256 } from '@noble/hashes/sha2.js'
import { bytesToHex, randomBytes, utf8ToBytes } from '@noble/hashes/utils.js'
import { refuse } from '../refuse.ts'
import type { SiwxStore } from './store.ts'

export const nonceLifetime = 10 * 60_000

export const randomToken = (): string => bytesToHex(randomBytes(32))

// Only digests of cookies are stored, so a leaked store signs nobody in.
export const digest = (token: string): string => bytesToHex(sha256(utf8ToBytes(token)))

const replayed = (): never => refuse('SIWX_NONCE_USED', 'This message has already been used')

/** `startedAt` is what a revocation is compared with. A login stored without it is older than any. */
export type Login = SiwxSession & { startedAt?: number }

export interface Records {
  issueNonce(browser: string): Promise<string>
  /** When it was issued, if that was to this browser and it is still open. */
  openNonce(nonce: string, browser: string | undefined): Promise<number | undefined>
  spendNonce(nonce: string): Promise<void>
  /** Gives the token for the cookie. */
  saveSession(login: Login): Promise<string>
  readSession(token: string): Promise<Login | undefined>
  deleteSession(token: string): Promise<unknown>
}

/** The stored format, version 1. `scope` keeps apart the handlers that share a store. */
export function createRecords(store: SiwxStore, scope: string, now: () => number): Records {
  const key = (kind: string, id: string): string => `siwx:1:${scope}:${kind}:${id}`
  const read = async <T extends { expiresAt: number }>(name: string): Promise<T | undefined> => {
    const record: T | null = JSON.parse((await store.get(name)) ?? 'null')
    // A store may be slow to expire its entries.
    return record && record.expiresAt > now() ? record : undefined
  }
  const write = <T extends { expiresAt: number }>(name: string, record: T): Promise<boolean> =>
    store.add(name, JSON.stringify(record), record.expiresAt)

  return {
    async issueNonce(browser): Promise<string> {
      const nonce = bytesToHex(randomBytes(16))
      await write(key('nonce', nonce), { owner: digest(browser), expiresAt: now() + nonceLifetime })
      return nonce
    },
    async openNonce(nonce, browser): Promise<number | undefined> {
      if (!/^[\da-f]{32}$/.test(nonce)) return undefined
      if (await read(key('spent', nonce))) replayed()
      const issued = await read<{ owner: string; expiresAt: number }>(key('nonce', nonce))
      const own = browser && issued?.owner === digest(browser)
      return own ? issued.expiresAt - nonceLifetime : undefined
    },
    async spendNonce(nonce): Promise<void> {
      // The mark outlives the nonce, and any check of it that is still under way.
      if (!(await write(key('spent', nonce), { expiresAt: now() + 2 * nonceLifetime }))) replayed()
    },
    async saveSession(session): Promise<string> {
      const token = randomToken()
      await write(key('session', digest(token)), session)
      return token
    },
    readSession: (token) => read<Login>(key('session', digest(token))),
    deleteSession: async (token) => store.delete(key('session', digest(token))),
  }
}
