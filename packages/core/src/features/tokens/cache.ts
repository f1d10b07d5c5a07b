import { addressKey } from '../../base/labels.ts'
import type { Storage, StorageRecord } from '../../base/storage/storage.ts'
import { type HeldToken, mergeTokens } from './merge.ts'

export interface PortfolioCache {
  /** Only what was written in the last 30 s, and after `since`. */
  read(key: string, since: number): readonly HeldToken[] | undefined
  write(key: string, tokens: readonly HeldToken[]): void
}

type Stored = [key: string, time: number, tokens: (Omit<HeldToken, 'value'> & { value: string })[]]

const cacheTime = 30_000
const storedAccounts = 5
/** A longer list stays in memory: storage is small, and shared with the app. */
const storedTokens = 100

const isRecent = (time: number): boolean => time <= Date.now() && Date.now() - time < cacheTime

const record: StorageRecord<Stored[]> = {
  name: 'portfolios',
  version: 1,
  parse: (data) =>
    (data as Stored[]).filter(
      ([, time, tokens]) =>
        isRecent(time) &&
        tokens.every(
          ({ value, decimals, name, symbol, address = '' }) =>
            /^\d{1,78}$/.test(value) &&
            Number.isInteger(decimals) &&
            [name, symbol, address].every((text) => typeof text === 'string'),
        ),
    ),
}

export function createPortfolioCache(storage: Storage): PortfolioCache {
  const memory = new Map<string, { time: number; tokens: readonly HeldToken[] }>()

  function restore(key: string): void {
    const [, time, stored] = storage.read(record)?.find(([other]) => other === key) ?? []
    if (!time || !stored) return
    const tokens = stored.map((token) => ({ ...token, value: BigInt(token.value) }))
    const listed = tokens
      .filter(({ verified }) => verified)
      .map(({ address }) => addressKey(address))
    memory.set(key, { time, tokens: mergeTokens([], tokens, new Set(listed)) })
  }

  return {
    read(key, since) {
      if (!memory.has(key)) restore(key)
      const entry = memory.get(key)
      return entry && isRecent(entry.time) && entry.time > since ? entry.tokens : undefined
    },
    write(key, tokens) {
      const time = Date.now()
      memory.set(key, { time, tokens })
      const others = storage.read(record)?.filter(([other]) => other !== key) ?? []
      const own: Stored[] =
        tokens.length > storedTokens
          ? []
          : [[key, time, tokens.map((token) => ({ ...token, value: `${token.value}` }))]]
      storage.write(record, [...own, ...others].slice(0, storedAccounts))
    },
  }
}
