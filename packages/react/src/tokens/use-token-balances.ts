import { type Portfolio, tokenBalances } from '@latchkey/core/tokens'
import { useEffect } from 'react'
import { type NamespaceParams, useAccount } from '../hooks/use-account.ts'
import { useLatchkey } from '../provider/context.ts'
import { useStore } from '../provider/use-store.ts'

export interface TokenBalancesState {
  /** `idle` while no wallet is connected. */
  status: Portfolio['status'] | 'idle'
  tokens: Portfolio['tokens']
  /** The gateway could not look for every token, so unlisted ones may be missing. */
  partial?: boolean | undefined
  refetch(): Promise<void>
}

const none: Portfolio['tokens'] = []

/** The account's tokens on its current network, kept fresh while the component is mounted. */
export function useTokenBalances(params: NamespaceParams = {}): TokenBalancesState {
  const balances = tokenBalances(useLatchkey())
  const { status, caipAddress } = useAccount(params)
  const key = status === 'connected' ? caipAddress : undefined
  const all = useStore(balances)
  useEffect(() => key && balances.watch(key), [balances, key])
  return {
    ...((key && all[key]) ?? { status: key ? 'loading' : 'idle', tokens: none }),
    refetch: async () => key && balances.fetch(key, { force: true }),
  }
}
