import { type CaipAddress, parseCaipAddress } from '../../base/caip.ts'
import { LatchkeyError } from '../../base/error.ts'
import type { StorageRecord } from '../../base/storage/storage.ts'
import { createStore, type ReadableStore } from '../../base/store.ts'
import { bounded } from '../../base/wait.ts'
import { defineFeature } from '../../kernel/feature.ts'
import type { Latchkey } from '../../kernel/latchkey.ts'
import { keepFresh } from './keep-fresh.ts'

export interface NativeBalance {
  /** Unless it is `ready`, `value` is zero and must not be shown as fact. */
  readonly status: 'loading' | 'ready' | 'unavailable'
  /** Base units. */
  readonly value: bigint
  readonly symbol: string
  readonly decimals: number
}

export interface NativeBalances extends ReadableStore<Partial<Record<CaipAddress, NativeBalance>>> {
  /** Answers from the cache when it can. After a failure it does nothing for 30 s, unless forced. */
  fetch(address: CaipAddress, params?: { force?: boolean }): Promise<void>
  /** Keeps the balance fresh until the returned function is called. */
  watch(address: CaipAddress): () => void
}

const cacheTime = 30_000
const retryGap = 30_000
/** After a transaction the cache is not trusted for this long, since it lands at its own pace. */
const confirmationTime = 25_000
const cacheSize = 20

type Cache = [address: string, value: string, time: number][]

const cacheRecord: StorageRecord<Cache> = {
  name: 'native-balances',
  version: 1,
  parse: (data) =>
    (data as Cache).filter(
      ([, value, time]) =>
        /^\d+$/.test(value) && time <= Date.now() && Date.now() - time < cacheTime,
    ),
}

/** Balances are keyed by network and address, so a slow answer can never show under another one. */
export const nativeBalances: (client: Latchkey) => NativeBalances = /* @__PURE__ */ defineFeature(
  (context, { onDestroy }) => {
    const { config, networks, storage, logger } = context
    const { state, get, subscribe } = createStore<Partial<Record<CaipAddress, NativeBalance>>>({})
    const inFlight = new Map<CaipAddress, Promise<void>>()
    const failedAt = new Map<CaipAddress, number>()
    const stopped = new AbortController()
    onDestroy(() => stopped.abort())

    function show(key: CaipAddress, status: NativeBalance['status'], value = 0n): void {
      if (state[key]?.status === status && state[key].value === value) return
      const { symbol, decimals } = networks.describe(parseCaipAddress(key).networkId).nativeCurrency
      state[key] = { status, value, symbol, decimals }
    }

    async function read(key: CaipAddress): Promise<void> {
      const { namespace, networkId, address } = parseCaipAddress(key)
      const { signal } = stopped
      try {
        const network = networks.find(networkId)
        const answer =
          network && config.adapters.get(namespace)?.getBalance?.({ address, network, signal })
        if (!answer) throw new LatchkeyError('UNSUPPORTED', 'The network is not supported')
        const value = await bounded(answer, { signal, timeout: retryGap })
        const others = storage.read(cacheRecord)?.filter(([other]) => other !== key) ?? []
        storage.write(cacheRecord, [
          [key, `${value}`, Date.now()],
          ...others.slice(0, cacheSize - 1),
        ])
        failedAt.delete(key)
        show(key, 'ready', value)
      } catch (error) {
        logger.log('warn', `No balance on ${networkId}: ${(error as LatchkeyError).code}`)
        failedAt.set(key, Date.now())
        show(key, 'unavailable')
      }
    }

    async function fetch(key: CaipAddress, { force = false } = {}): Promise<void> {
      if (!force && Date.now() - (failedAt.get(key) ?? -retryGap) < retryGap) return
      const cached = storage.read(cacheRecord)?.find(([other]) => other === key)
      const settledAt = context.state.lastTransactionAt + confirmationTime
      if (cached && !force && cached[2] > settledAt) return show(key, 'ready', BigInt(cached[1]))
      if (!state[key]) show(key, 'loading')
      if (!inFlight.has(key))
        inFlight.set(
          key,
          read(key).finally(() => inFlight.delete(key)),
        )
      await inFlight.get(key)
    }

    return { get, subscribe, fetch, watch: (key) => keepFresh(context, () => fetch(key)) }
  },
)
