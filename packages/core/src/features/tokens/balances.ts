import type { CaipAddress } from '../../base/caip.ts'
import { LatchkeyError } from '../../base/error.ts'
import { addressKey } from '../../base/labels.ts'
import { parseCaipAddress } from '../../base/parse-caip.ts'
import type { LedgerScope, TokenBalance, TokenInput } from '../../contracts/ledger.ts'
import {
  type AccountData,
  accountCache,
  type Reading,
  type Shelf,
} from '../../data/account/cache.ts'
import { nativeBalances } from '../../data/account/native-balance.ts'
import { ledgers } from '../../data/ledgers.ts'
import { defineFeature } from '../../kernel/feature.ts'
import type { Latchkey } from '../../kernel/latchkey.ts'
import { discoverTokens } from './discover.ts'
import { type FoundToken, type HeldToken, mergeTokens } from './merge.ts'
import { restorePortfolio, storePortfolio } from './stored.ts'

/** The tokens of one account on one network. */
export interface Portfolio {
  /** `partial`: one source failed, so tokens may be missing. `unavailable`: all did. */
  readonly status: 'loading' | 'ready' | 'partial' | 'unavailable'
  /** The network's currency first, then by value. Listed tokens are there even at zero. */
  readonly tokens: readonly HeldToken[]
  /** The gateway's node does not let it look for every token. Another try would find no more. */
  readonly partial?: boolean | undefined
}

/** Each account's tokens, kept fresh while something watches them. */
export interface TokenBalances extends AccountData<Portfolio> {}

/** An account's tokens on one network: the listed ones from a node, and others from an index. */
export const tokenBalances: (client: Latchkey) => TokenBalances = /* @__PURE__ */ defineFeature(
  ({ config, networks, logger, storage }, { client, onDestroy }) => {
    const natives = nativeBalances(client)
    const discovered = new Map<CaipAddress, FoundToken[]>()

    /** So that the list and the balance above it can never differ. */
    function withNative(key: CaipAddress, portfolio: Portfolio): Portfolio {
      const { status, value } = natives.get()[key] ?? {}
      const [first, ...rest] = portfolio.tokens
      if (status !== 'ready' || !first || first.address || first.value === value) return portfolio
      return { ...portfolio, tokens: [{ ...first, value: value as bigint }, ...rest] }
    }

    async function readNative(key: CaipAddress, { network }: LedgerScope): Promise<TokenBalance[]> {
      if (!config.adapters.get(network.chainNamespace)?.getBalance) return []
      await natives.renew(key)
      const balance = natives.get()[key]
      if (balance?.status !== 'ready') throw new LatchkeyError('RPC_UNAVAILABLE', 'No balance')
      return [{ ...network.nativeCurrency, value: balance.value }]
    }

    async function readListed(scope: LedgerScope, tokens: TokenInput[]): Promise<TokenBalance[]> {
      const { chainNamespace } = scope.network
      if (!config.adapters.get(chainNamespace)?.loadLedger) return []
      const ledger = await ledgers(client)(chainNamespace)
      const valid = tokens.flatMap((token) => {
        try {
          return { ...token, address: ledger.parseAddress(token.address, scope.network) }
        } catch (error) {
          logger.log('error', `\`tokens\` lists ${token.address}. ${(error as Error).message}`)
          return []
        }
      })
      return ledger.readTokens({ ...scope, tokens: valid })
    }

    async function read({ key, signal, fresh, show }: Reading<Portfolio>): Promise<boolean> {
      const { namespace, networkId, address } = parseCaipAddress(key)
      const network = networks.find(networkId)
      const before = shelf.get()[key]
      if (!network || !before || before.status === 'unavailable')
        show({ status: network ? 'loading' : 'unavailable', tokens: [] })
      if (!network) return false
      const scope = { network, address, signal }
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
      const onChain = await Promise.all([readNative(key, scope), readListed(scope, inputs)]).then(
        (parts) => parts.flat(),
        warn,
      )
      // Shown at once, so that a gateway that hangs holds nothing up.
      if (onChain?.length) {
        const status = before?.status === 'partial' ? 'partial' : 'ready'
        const tokens = mergeTokens(onChain, discovered.get(key) ?? [], listed)
        show(withNative(key, { ...before, status, tokens }))
      }
      const found = await discovery
      const tokens = mergeTokens(onChain ?? [], found ?? [], listed)
      const whole = !!(onChain && found && tokens.length)
      const status = whole ? 'ready' : tokens.length ? 'partial' : 'unavailable'
      const next = withNative(key, { status, tokens, ...(found?.partial && { partial: true }) })
      if (show(next)) {
        discovered.set(key, found ?? [])
        if (whole) storePortfolio(storage, key, next)
      }
      return whole
    }

    const shelf: Shelf<Portfolio> = accountCache(client).shelf({
      read,
      restore(key) {
        const stored = restorePortfolio(storage, key)
        if (!stored) return undefined
        const { time, ...kept } = stored
        return { time, value: withNative(key, { status: 'ready', ...kept }) }
      },
    })
    onDestroy(
      natives.subscribe(() => {
        for (const [key, shown] of Object.entries(shelf.get()) as [CaipAddress, Portfolio][])
          shelf.show(key, withNative(key, shown))
      }),
    )
    const { get, subscribe, fetch, watch } = shelf
    return { get, subscribe, fetch, watch }
  },
)
