import { addressKey } from '../../base/labels.ts'
import type { Storage, StorageRecord } from '../../base/storage/storage.ts'
import { cacheTime } from '../../data/account/cache.ts'
import { type HeldToken, mergeTokens } from './merge.ts'

type StoredToken = Omit<HeldToken, 'value'> & { value: string }
type Stored = [key: string, time: number, tokens: StoredToken[], partial?: boolean]

interface Kept {
  tokens: readonly HeldToken[]
  partial?: boolean | undefined
}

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

export function restorePortfolio(
  storage: Storage,
  key: string,
): (Kept & { time: number }) | undefined {
  const [, time, stored, partial] = storage.read(record)?.find(([other]) => other === key) ?? []
  if (!time || !stored) return undefined
  const tokens = stored.map((token) => ({ ...token, value: BigInt(token.value) }))
  const listed = tokens.filter(({ verified }) => verified).map(({ address }) => addressKey(address))
  return {
    time,
    tokens: mergeTokens([], tokens, new Set(listed)),
    ...(partial && { partial: true }),
  }
}

export function storePortfolio(storage: Storage, key: string, { tokens, partial }: Kept): void {
  const others = storage.read(record)?.filter(([other]) => other !== key) ?? []
  const own: Stored[] =
    tokens.length > storedTokens
      ? []
      : [[key, Date.now(), tokens.map((one) => ({ ...one, value: `${one.value}` })), !!partial]]
  storage.write(record, [...own, ...others].slice(0, storedAccounts))
}
