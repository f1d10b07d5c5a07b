import type { SiwxSession } from '@latchkey/core/sign-in'
import { refuse } from '../refuse.ts'
import { digest } from './records.ts'
import type { SiwxStore } from './store.ts'

/** Whose logins to end. */
export interface RevokeParams {
  /** Ends the logins that this user's identity tokens made. */
  userId?: string | undefined
  /** Ends the logins of these addresses on every network, by signature or by token. */
  address?: string | readonly string[] | undefined
  /** Spares the logins begun after this time, in ms since 1970. Default: now. */
  before?: number | undefined
}

export interface Revocations {
  revoke(params: RevokeParams): Promise<void>
  /** Up to when the logins of this session's user and addresses are ended; -1 if they never were. */
  latest(session: SiwxSession): Promise<number>
}

/** Longer than any login, so every live one expires in this era or the next. */
const eraLength = 401 * 86_400_000
const eraOf = (time: number): number => Math.floor(time / eraLength)

const spell = (address: string): string =>
  /^(0x|(bc|tb|bcrt)1)/i.test(address) ? address.toLowerCase() : address

const subjectsOf = (userId: string | undefined, addresses: readonly string[]): string[] => [
  ...new Set(addresses.map((address) => `address ${spell(address)}`)),
  ...(userId ? [`user ${userId}`] : []),
]

/**
 * A store can neither list nor overwrite, so a revocation is a time appended to its subject's list,
 * in the first free place. There is a list for each era in which logins expire, and it lapses whole
 * with that era, so that it never has a gap.
 */
export function createRevocations(store: SiwxStore, scope: string, now: () => number): Revocations {
  const key = (subject: string, era: number, place: number): string =>
    `siwx:1:${scope}:revoked:${digest(subject)}:${era}:${place}`

  async function read(subject: string, era: number): Promise<{ time: number; length: number }> {
    let time = -1
    for (let length = 0; ; length++) {
      const value = await store.get(key(subject, era, length))
      if (!value) return { time, length }
      time = Math.max(time, JSON.parse(value).before)
    }
  }

  async function append(subject: string, era: number, before: number): Promise<void> {
    const expiresAt = (era + 1) * eraLength
    const { time, length } = await read(subject, era)
    if (time >= before) return
    const value = JSON.stringify({ before, expiresAt })
    // Another replica may take a place first.
    for (let place = length; !(await store.add(key(subject, era, place), value, expiresAt)); )
      if (++place > length + 100) refuse('SIWX_UNAVAILABLE', 'The sign-in store took no revocation')
  }

  return {
    async revoke({ userId, address = [], before = now() } = {}) {
      const addresses = [address].flat()
      const names = userId === undefined ? addresses : [userId, ...addresses]
      if (!names.length || names.some((name) => !name || typeof name !== 'string'))
        refuse('INVALID_INPUT', 'revoke needs a `userId` or an `address`, as a string')
      if (!Number.isFinite(before)) refuse('INVALID_INPUT', '`before` is in ms since 1970')
      const era = eraOf(now())
      await Promise.all(
        subjectsOf(userId, addresses).flatMap((subject) =>
          [era, era + 1].map((each) => append(subject, each, before)),
        ),
      )
    },
    async latest({ address, user, expiresAt }) {
      const addresses = [address, ...(user?.accounts.map((account) => account.address) ?? [])]
      const lists = await Promise.all(
        subjectsOf(user?.id, addresses).map((subject) => read(subject, eraOf(expiresAt))),
      )
      return Math.max(...lists.map(({ time }) => time))
    },
  }
}
