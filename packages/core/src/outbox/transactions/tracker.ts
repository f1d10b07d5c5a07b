import { LatchkeyError } from '../../base/error.ts'
import { addressKey } from '../../base/labels.ts'
import { parseCaipAddress } from '../../base/parse-caip.ts'
import { createStore, type ReadableStore } from '../../base/store.ts'
import { bounded } from '../../base/wait.ts'
import type { RpcRequest } from '../../contracts/providers.ts'
import { ledgers } from '../../data/ledgers.ts'
import { defineFeature } from '../../kernel/feature.ts'
import type { Latchkey } from '../../kernel/latchkey.ts'
import { askQuietly } from '../ask-quietly.ts'
import { watchOtherTabs } from '../other-tabs.ts'
import { type TrackedTransaction, transactionsRecord } from './record.ts'

type Sent = Pick<TrackedTransaction, 'hash' | 'networkId' | 'address' | 'transfer'> & {
  /** For a failure that the receipt hides, as a bundle's does for one operation in it. */
  failed?: boolean | undefined
}

/** The transactions that are being followed, also across reloads. */
export interface Transactions extends ReadableStore<{ list: TrackedTransaction[] }> {
  /**
   * Adds a transaction to the list, and follows it until it settles, across reloads. Whatever is
   * sent through the client is there already; a second call for one hash only adds its `transfer`.
   *
   * @example
   * transactions(latchkey).track({ hash, networkId: 'eip155:8453', address })
   */
  track(transaction: Sent): void
  /**
   * Gives the transaction once it has settled, or as `pending` after `timeout` ms: 25 s by default,
   * and `Infinity` for no limit. It rejects only on an abort, or for a hash that is not followed.
   */
  wait(params: {
    hash: string
    timeout?: number | undefined
    signal?: AbortSignal | undefined
  }): Promise<TrackedTransaction>
}

const confirmationTime = 25_000
const limit = 99
const pollInterval = (age: number): number => (age < 8_000 ? 1_000 : age < 600_000 ? 4_000 : 30_000)

/** The visitor's own recent transactions, newest first. */
export const transactions: (client: Latchkey) => Transactions = /* @__PURE__ */ defineFeature(
  (context, { client, onDestroy }) => {
    const { config, events, networks, storage, logger } = context
    // On a server the client is shared by visitors, and its storage is empty.
    const { state, get, subscribe } = createStore({ list: storage.read(transactionsRecord) ?? [] })
    const followed = new Set<string>()
    const timers = new Set<ReturnType<typeof setTimeout>>()
    const stopped = new AbortController()
    const { signal } = stopped
    const find = (hash: string): TrackedTransaction | undefined =>
      get().list.find((item) => item.hash === hash)

    function later(work: () => void, delay: number): void {
      if (signal.aborted) return
      const timer = setTimeout(() => {
        timers.delete(timer)
        work()
      }, delay)
      timers.add(timer)
    }

    function save(next: TrackedTransaction): void {
      if (JSON.stringify(next) === JSON.stringify(find(next.hash))) return
      // Settled ones make room first.
      const merge = (list: readonly TrackedTransaction[]): TrackedTransaction[] =>
        [next, ...list.filter(({ hash }) => hash !== next.hash)]
          .sort(
            (a, b) => +(b.status === 'pending') - +(a.status === 'pending') || b.sentAt - a.sentAt,
          )
          .slice(0, limit)
          .sort((a, b) => b.sentAt - a.sentAt)
      state.list = JSON.parse(JSON.stringify(merge(get().list)))
      // Read again, since another tab may have written.
      storage.write(transactionsRecord, merge(storage.read(transactionsRecord) ?? []))
    }

    function update(hash: string, change: Partial<TrackedTransaction>): void {
      const current = find(hash)
      if (current?.status !== 'pending' || signal.aborted) return
      const next = { ...current, ...change }
      const pending = next.status === 'pending'
      const ended = {
        slow: false,
        waiting: undefined,
        checkpoint: undefined,
        settledAt: Date.now(),
      }
      save(pending ? next : { ...next, ...ended })
      if (pending) return
      context.state.lastTransactionAt = Date.now()
      events.emit('settled', { networkId: next.networkId, address: next.address, hash })
    }

    async function check(hash: string): Promise<void> {
      const current = find(hash)
      const network = current && networks.find(current.networkId)
      if (current?.status !== 'pending' || !network) return void followed.delete(hash)
      const { address, checkpoint, sentAt } = current
      try {
        const ledger = await ledgers(client)(network.chainNamespace)
        const scope = { network, address, signal }
        const request = (call: RpcRequest): Promise<unknown> => askQuietly(context, scope, call)
        update(hash, await ledger.checkTransaction({ ...scope, hash, checkpoint, request }))
      } catch (error) {
        // A node's silence says nothing about the transaction.
        logger.log('warn', `Could not check a transaction: ${(error as LatchkeyError).code}`)
      }
      if (find(hash)?.status === 'pending')
        later(() => check(hash), pollInterval(Date.now() - sentAt))
    }

    function follow({ hash, status, sentAt }: TrackedTransaction): void {
      if (status !== 'pending' || followed.has(hash)) return
      followed.add(hash)
      later(() => update(hash, { slow: true }), Math.max(0, sentAt + confirmationTime - Date.now()))
      check(hash)
    }

    /** Takes in what other tabs have sent. */
    function refresh(): void {
      const added = storage.read(transactionsRecord)?.filter(({ hash }) => !find(hash)) ?? []
      if (!added.length) return
      const list = [...JSON.parse(JSON.stringify(get().list)), ...added]
      state.list = list.sort((a, b) => b.sentAt - a.sentAt)
      added.forEach(follow)
    }

    function track({ hash, networkId, address: given, transfer, failed }: Sent): void {
      if (!hash || typeof hash !== 'string')
        throw new LatchkeyError('INVALID_INPUT', '`hash` is the transaction’s hash, as text')
      // One that could not be read back would cost the whole stored list.
      const { namespace } = parseCaipAddress(`${networkId}:${given}`)
      const address =
        context.state.accounts[namespace]?.allAccounts.find(
          (own) => addressKey(own.address) === addressKey(given),
        )?.address ?? given
      const adapter = config.adapters.get(namespace)
      if (!adapter?.loadLedger || !networks.find(networkId)) return
      refresh()
      if (get().list.some((one) => one.replacedBy === hash && one.status !== 'replaced')) return
      const fresh = { hash, networkId, address, sentAt: Date.now(), slow: false } as const
      const next: TrackedTransaction = {
        ...(find(hash) ?? { ...fresh, status: 'pending' }),
        ...(transfer && { transfer }),
      }
      save(next)
      if (failed) update(hash, { status: 'failed' })
      else follow(next)
    }

    onDestroy(watchOtherTabs(context, refresh))
    onDestroy(() => {
      stopped.abort()
      for (const timer of timers) clearTimeout(timer)
    })
    later(() => get().list.forEach(follow), 0)

    return {
      get,
      subscribe,
      track,
      async wait({ hash, timeout = confirmationTime, signal: given }) {
        const first = find(hash)
        if (!first)
          throw new LatchkeyError('INVALID_INPUT', `${hash} is not followed. Track it first.`)
        if (first.status !== 'pending') return first
        let stops: (() => void)[] = []
        const settled = new Promise<void>((resolve) => {
          stops = [
            events.on('settled', (event) => event.hash === hash && resolve()),
            events.on('destroy', () => resolve()),
          ]
        })
        try {
          await bounded(settled, { signal: given, timeout: timeout < 2 ** 31 ? timeout || 1 : 0 })
        } catch (error) {
          if ((error as LatchkeyError).code !== 'TIMEOUT') throw error
        } finally {
          for (const off of stops) off()
        }
        return find(hash) ?? first
      },
    }
  },
)
