import { ref } from 'valtio/vanilla'
import { type CaipAddress, parseCaipAddress } from '../../base/caip.ts'
import type { LatchkeyError } from '../../base/error.ts'
import { addressKey } from '../../base/labels.ts'
import { createStore, type ReadableStore } from '../../base/store.ts'
import type { LedgerScope, TokenBalance, TokenInput } from '../../contracts/ledger.ts'
import { keepFresh } from '../../data/account/keep-fresh.ts'
import { ledgers } from '../../data/ledgers.ts'
import { defineFeature } from '../../kernel/feature.ts'
import type { Latchkey } from '../../kernel/latchkey.ts'
import { createPortfolioCache } from './cache.ts'
import { discoverTokens } from './discover.ts'
import { type FoundToken, type HeldToken, mergeTokens } from './merge.ts'

export interface Portfolio {
  /** `partial`: one source failed, so tokens may be missing. `unavailable`: all did. */
  readonly status: 'loading' | 'ready' | 'partial' | 'unavailable'
  /** The network's currency first, then by value. Listed tokens are there even at zero. */
  readonly tokens: readonly HeldToken[]
}

export interface TokenBalances extends ReadableStore<Partial<Record<CaipAddress, Portfolio>>> {
  /** Answers from the cache when it can. After a failure it does nothing for 30 s, unless forced. */
  fetch(address: CaipAddress, params?: { force?: boolean }): Promise<void>
  /** Keeps the balances fresh until the returned function is called. */
  watch(address: CaipAddress): () => void
}

const retryGap = 30_000
/** An index lags behind the chain, so for this long after a transaction no cache is trusted. */
const settleTime = 12_000

/** Keyed by network and address, so a slow answer can never show under another one. */
export const tokenBalances: (client: Latchkey) => TokenBalances = /* @__PURE__ */ defineFeature(
  (context, { client, onDestroy }) => {
    const { config, networks, logger } = context
    const { state, get, subscribe } = createStore<Partial<Record<CaipAddress, Portfolio>>>({})
    const cache = createPortfolioCache(context.storage)
    const reads = new Map<CaipAddress, { done: Promise<void>; startedAt: number }>()
    const failedAt = new Map<CaipAddress, number>()
    const discovered = new Map<CaipAddress, FoundToken[]>()
    const stopped = new AbortController()
    onDestroy(() => stopped.abort())

    function show(
      key: CaipAddress,
      status: Portfolio['status'],
      tokens: readonly HeldToken[],
    ): void {
      // A proxy for each of a thousand tokens would be wasted: the list is only ever replaced.
      if (state[key]?.status !== status || state[key].tokens !== tokens)
        state[key] = ref({ status, tokens })
    }

    async function readChain(scope: LedgerScope, tokens: TokenInput[]): Promise<TokenBalance[]> {
      const { chainNamespace, nativeCurrency } = scope.network
      const adapter = config.adapters.get(chainNamespace)
      const ledger = adapter?.loadLedger && (await ledgers(client)(chainNamespace))
      const valid = tokens.flatMap((token) => {
        try {
          return { ...token, address: ledger?.parseAddress(token.address, scope.network) ?? '' }
        } catch (error) {
          logger.log('error', `\`tokens\` lists ${token.address}. ${(error as Error).message}`)
          return []
        }
      })
      const [value, others = []] = await Promise.all([
        adapter?.getBalance?.(scope),
        ledger?.readTokens({ ...scope, tokens: valid }),
      ])
      return value === undefined ? others : [{ ...nativeCurrency, value }, ...others]
    }

    async function read(key: CaipAddress, fresh: boolean, isLatest: () => boolean): Promise<void> {
      const { namespace, networkId, address } = parseCaipAddress(key)
      const network = networks.find(networkId)
      if (!network) return show(key, 'unavailable', [])
      const scope = { network, address, signal: stopped.signal }
      const inputs = [config.options.tokens?.[networkId] ?? []]
        .flat()
        .map((token) => (typeof token === 'string' ? { address: token } : token))
      const listed = new Set(inputs.map((token) => addressKey(token.address)))
      const warn = (error: LatchkeyError): undefined =>
        void logger.log('warn', `No token balances on ${networkId}: ${error.code}`)

      const discovery = ledgers(client)(namespace)
        .catch(() => undefined)
        .then((ledger) => discoverTokens(client, ledger, { ...scope, fresh }))
        .catch(warn)
      const onChain = await readChain(scope, inputs).catch(warn)
      // Shown at once, so that a gateway that hangs holds nothing up.
      if (onChain?.length && isLatest()) {
        const status = state[key]?.status === 'partial' ? 'partial' : 'ready'
        show(key, status, mergeTokens(onChain, discovered.get(key) ?? [], listed))
      }
      const found = await discovery
      if (!isLatest()) return
      discovered.set(key, found ?? [])
      const tokens = mergeTokens(onChain ?? [], found ?? [], listed)
      const whole = onChain && found && !found.partial && tokens.length
      if (whole) cache.write(key, tokens)
      failedAt.set(key, whole ? 0 : Date.now())
      show(key, whole ? 'ready' : tokens.length ? 'partial' : 'unavailable', tokens)
    }

    async function fetch(key: CaipAddress, { force = false } = {}): Promise<void> {
      const { lastTransactionAt } = context.state
      const running = reads.get(key)
      // A read that began before a transaction cannot know of it.
      if (running && !force && running.startedAt >= lastTransactionAt) return running.done
      const failed = failedAt.get(key) ?? 0
      if (!force && failed > lastTransactionAt && Date.now() - failed < retryGap) return
      const cached = force ? undefined : cache.read(key, lastTransactionAt + settleTime)
      if (cached) return show(key, 'ready', cached)
      if (!state[key] || state[key].status === 'unavailable') show(key, 'loading', [])
      const entry = { startedAt: Date.now(), done: Promise.resolve() }
      const isLatest = (): boolean => reads.get(key) === entry
      reads.set(key, entry)
      const fresh = force || Date.now() - lastTransactionAt < retryGap
      entry.done = read(key, fresh, isLatest).finally(() => isLatest() && reads.delete(key))
      await entry.done
    }

    return { get, subscribe, fetch, watch: (key) => keepFresh(context, () => fetch(key)) }
  },
)
