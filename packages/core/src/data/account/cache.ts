import { ref } from 'valtio/vanilla'
import type { CaipAddress } from '../../base/caip.ts'
import { createStore, type ReadableStore } from '../../base/store.ts'
import { defineFeature } from '../../kernel/feature.ts'
import type { Latchkey } from '../../kernel/latchkey.ts'

/** One kind of data, for each network and address, so a slow answer never shows under another. */
export interface AccountData<Value> extends ReadableStore<Partial<Record<CaipAddress, Value>>> {
  /** Answers from the cache when it can. After a failure it does nothing for 30 s, unless forced. */
  fetch(address: CaipAddress, params?: { force?: boolean }): Promise<void>
  /** Keeps it fresh until the returned function is called. */
  watch(address: CaipAddress): () => void
}

export interface Reading<Value> {
  key: CaipAddress
  signal: AbortSignal
  /** Funds have just moved, so the gateway's own cache will not do either. */
  fresh: boolean
  /** Gives `false`, and shows nothing, once a newer read has begun. */
  show(value: Value): boolean
}

/** Gives whether it succeeded. It never rejects. */
type Read<Value> = (reading: Reading<Value>) => Promise<boolean>

interface Source<Value> {
  read: Read<Value>
  /** What an earlier visit or another tab stored, and when. */
  restore?(key: CaipAddress): { value: Value; time: number } | undefined
}

export interface Shelf<Value> extends AccountData<Value> {
  show(key: CaipAddress, value: Value): void
  /** Reads now, unless a read that will do is under way. */
  renew(key: CaipAddress): Promise<void>
  /** Adds to what is there, as a next page does, once any read under way has ended. */
  extend(key: CaipAddress, read: Read<Value>): Promise<void>
}

interface AccountCache {
  shelf<Value extends object>(source: Source<Value>): Shelf<Value>
  /** Funds may arrive from outside, at any moment in the next `duration` ms. */
  expectFunds(duration: number): void
}

export const cacheTime = 30_000
const pollInterval = 4_000
/** An index lags behind the chain, so nothing read this soon after a change is kept. */
const settleTime = 12_000
/** The cache time while funds are expected: every second poll. */
const expectingTime = 7_000

/** The one cache of balances, tokens, NFTs and activity. It alone decides when they are read again. */
export const accountCache: (client: Latchkey) => AccountCache = /* @__PURE__ */ defineFeature(
  ({ state: app, events }, { onDestroy }) => {
    const stopped = new AbortController()
    const watchers = new Set<() => unknown>()
    let timer: ReturnType<typeof setInterval> | undefined
    let expectedUntil = 0
    let returnedAt = 0
    const isExpecting = (): boolean => Date.now() < expectedUntil
    const changedAt = (): number => Math.max(app.lastTransactionAt, returnedAt)

    function poll(): void {
      if (globalThis.document?.visibilityState !== 'hidden') for (const look of watchers) look()
    }
    events.on('transaction', poll)
    events.on('settled', poll)
    events.on('focus', () => {
      // Back from the provider's window.
      if (isExpecting()) returnedAt = Date.now()
      poll()
    })
    onDestroy(() => {
      stopped.abort()
      watchers.clear()
      clearInterval(timer)
    })

    function holds(time: number, failed?: boolean): boolean {
      const age = Date.now() - time
      if (failed) return time > changedAt() && age < cacheTime
      return time > changedAt() + settleTime && age < (isExpecting() ? expectingTime : cacheTime)
    }

    function shelf<Value extends object>(source: Source<Value>): Shelf<Value> {
      const { state, get, subscribe } = createStore<Partial<Record<CaipAddress, Value>>>({})
      const last = new Map<CaipAddress, { time: number; failed?: boolean }>()
      const running = new Map<CaipAddress, { startedAt: number; done?: Promise<unknown> }>()

      function show(key: CaipAddress, value: Value): void {
        // A proxy for each of a thousand tokens would be wasted: a value is only ever replaced.
        state[key] = ref(value)
      }

      async function ended(key: CaipAddress): Promise<void> {
        while (running.has(key)) await running.get(key)?.done
      }

      function run(key: CaipAddress, read: Read<Value>, force?: boolean): Promise<void> {
        const own = { startedAt: Date.now(), done: Promise.resolve() }
        const isLatest = (): boolean => running.get(key) === own
        running.set(key, own)
        own.done = read({
          key,
          signal: stopped.signal,
          fresh: force || isExpecting() || Date.now() - changedAt() < cacheTime,
          show(value) {
            if (isLatest()) show(key, value)
            return isLatest()
          },
        })
          .then((succeeded) => {
            if (!isLatest()) return
            if (!succeeded) last.set(key, { time: Date.now(), failed: true })
            else if (read === source.read || last.get(key)?.failed)
              last.set(key, { time: own.startedAt })
          })
          .finally(() => isLatest() && running.delete(key))
        return ended(key)
      }

      // A read that began before a transaction cannot know of it.
      const renew = (key: CaipAddress): Promise<void> =>
        (running.get(key)?.startedAt ?? -1) >= changedAt() ? ended(key) : run(key, source.read)

      async function fetch(key: CaipAddress, { force = false } = {}): Promise<void> {
        if (force) return run(key, source.read, force)
        if (running.has(key)) return renew(key)
        const own = last.get(key)
        if (own && holds(own.time, own.failed)) return
        const stored = source.restore?.(key)
        if (!stored || !holds(stored.time)) return renew(key)
        last.set(key, { time: stored.time })
        show(key, stored.value)
      }

      return {
        get,
        subscribe,
        show,
        renew,
        fetch,
        extend: (key, read) =>
          ended(key).then(() => (running.has(key) ? ended(key) : run(key, read))),
        watch(key) {
          const look = (): unknown => fetch(key)
          if (!watchers.size && !stopped.signal.aborted) timer = setInterval(poll, pollInterval)
          watchers.add(look)
          look()
          return () => {
            if (watchers.delete(look) && !watchers.size) clearInterval(timer)
          }
        },
      }
    }

    return {
      shelf,
      expectFunds(duration) {
        expectedUntil = Date.now() + duration
      },
    }
  },
)
