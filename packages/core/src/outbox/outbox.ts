import { parseCaipNetworkId } from '../base/parse-caip.ts'
import type { ReadableStore } from '../base/store.ts'
import { defineFeature } from '../kernel/feature.ts'
import type { Latchkey } from '../kernel/latchkey.ts'
import { watchOtherTabs } from './other-tabs.ts'
import { pursue } from './pursue.ts'
import { type Entry, isUnanswered, mergeEntries, outboxRecord, type Purpose } from './record.ts'
import { transactions } from './transactions/tracker.ts'

/** A transaction's hash or a multisig's own id, or else the id of a batch. */
export type Answer = { hash: string } | { batchId: string }

export interface Outbox extends ReadableStore<{ list: Entry[] }> {
  /** The requests that something in this page is still waiting for. */
  readonly awaited: Set<string>
  /** Requests that this page was told may have been sent, with the review or quote behind each. */
  readonly reported: Map<string, object>
  find(id: string | undefined): Entry | undefined
  /** Takes in what other tabs have written. */
  refresh(): void
  /** Writes a request down as `asked`, and gives its id. */
  add(request: Purpose & Pick<Entry, 'networkId' | 'address'>): string
  /** With `quietly` it loses to any change that another tab made meanwhile. */
  change(id: string, change: Partial<Entry>, options?: { quietly: boolean }): void
  sent(id: string, answer: Answer): void
  /** Has the hash followed, and tells the rest of the client. */
  announce(entry: Entry, hash: string, failed?: boolean): void
  /** Calls `listener` on each change of the request's status. Gives the function that stops. */
  follow(id: string, listener: (entry: Entry) => void): () => void
}

const stageOf = (entry: Entry | undefined): string => `${entry?.status} ${entry?.hashes}`

/** The requests to spend that this browser has made, newest first, shared by its tabs. */
export const outbox: (client: Latchkey) => Outbox = /* @__PURE__ */ defineFeature(
  (context, { client, onDestroy }) => {
    const { storage, events } = context
    const stored = (): Entry[] => storage.read(outboxRecord) ?? []
    let state = { list: mergeEntries(stored()) }
    // Not valtio's store, which would fold `sent` into `settled` when both come in one tick.
    const listeners = new Set<() => void>()
    const pursuits = new Map<string, AbortController>()
    const awaited = new Set<string>()
    let destroyed = false
    const find: Outbox['find'] = (id) => state.list.find((entry) => entry.id === id)

    function pursueAll(): void {
      const isOpen = (entry: Entry): boolean =>
        entry.status === 'sent' || (isUnanswered(entry) && !awaited.has(entry.id))
      const open = destroyed ? [] : state.list.filter(isOpen)
      const wanted = new Map(open.map((entry) => [`${entry.id} ${stageOf(entry)}`, entry.id]))
      for (const [key, controller] of pursuits)
        if (!wanted.has(key) && pursuits.delete(key)) controller.abort()
      for (const [key, id] of wanted) {
        if (pursuits.has(key)) continue
        const controller = new AbortController()
        pursuits.set(key, controller)
        queueMicrotask(() => pursue({ client, outbox: self, signal: controller.signal }, id))
      }
    }

    function publish(list: Entry[], own?: string): void {
      const changed = JSON.stringify(list) !== JSON.stringify(state.list)
      const sentElsewhere = list.filter(
        ({ id, hashes }) => id !== own && hashes.length && !find(id)?.hashes.length,
      )
      if (changed) state = { list }
      for (const entry of sentElsewhere)
        for (const hash of entry.hashes)
          announce(entry, hash, !!entry.batchId && entry.outcome === 'failed')
      pursueAll()
      if (changed) for (const listener of [...listeners]) listener()
    }

    // This page's copy is kept too, since storage can be cleared under it.
    const refresh = (): void => publish(mergeEntries(state.list, stored()))

    function save(entry: Entry): void {
      const list = mergeEntries(state.list, stored(), [entry])
      storage.write(outboxRecord, list)
      publish(list, entry.id)
    }

    function change(id: string, update: Partial<Entry>, { quietly = false } = {}): void {
      const entry = mergeEntries(state.list, stored()).find((one) => one.id === id)
      if (!entry || JSON.stringify({ ...entry, ...update }) === JSON.stringify(entry)) return
      const stamp = quietly ? {} : { changedAt: Date.now(), revision: entry.revision + 1 }
      save({ ...entry, ...update, ...stamp })
    }

    function announce(entry: Entry, hash: string, failed?: boolean): void {
      const { networkId, address, kind, to, amount } = entry
      const transfer =
        kind === 'transfer' && to && amount
          ? { to, amount: amount.value, symbol: amount.symbol, decimals: amount.decimals }
          : undefined
      // The client that replaces a destroyed one finds the request in storage.
      if (destroyed) return
      transactions(client).track({ hash, networkId, address, transfer, failed })
      const { namespace } = parseCaipNetworkId(networkId)
      context.state.lastTransactionAt = Date.now()
      events.emit('transaction', { namespace, networkId, address, hash })
    }

    function subscribe(listener: () => void): () => void {
      listeners.add(listener)
      return () => void listeners.delete(listener)
    }

    const self: Outbox = {
      get: () => state,
      subscribe,
      awaited,
      reported: new Map(),
      find,
      refresh,
      change,
      announce,
      add(request) {
        const id = crypto.getRandomValues(new Uint32Array(2)).join('-')
        const now = Date.now()
        awaited.add(id)
        const start = { status: 'asked', hashes: [], revision: 0 } as const
        save({ ...request, ...start, id, askedAt: now, changedAt: now })
        return id
      },
      sent(id, answer) {
        const entry = find(id)
        const hashes = 'hash' in answer ? [answer.hash] : []
        if (!entry || (hashes[0] && entry.hashes[0] === hashes[0])) return
        if (hashes[0]) announce(entry, hashes[0])
        // A batch keeps its bookmark, since its wallet can still lose track of it.
        const rest = 'batchId' in answer ? answer : { bookmark: undefined }
        change(id, { status: 'sent', outcome: undefined, hashes, ...rest })
      },
      follow(id, listener) {
        let stage = stageOf(find(id))
        return subscribe(() => {
          const entry = find(id)
          if (!entry || stageOf(entry) === stage) return
          stage = stageOf(entry)
          // Apart, so that a listener which throws cannot make a request look unsent.
          queueMicrotask(() => listener(entry))
        })
      },
    }

    const stop = watchOtherTabs(context, refresh)
    onDestroy(() => {
      destroyed = true
      stop()
      pursueAll()
    })
    pursueAll()
    return self
  },
)
