import { type NativeBalance, nativeBalances } from '@latchkey/core/internal'
import { useEffect } from 'react'
import { useLatchkey } from '../provider/context.ts'
import { useStore } from '../provider/use-store.ts'
import { type NamespaceParams, useAccount } from './use-account.ts'

export interface BalanceState {
  /** `undefined` while no wallet is connected. */
  balance: NativeBalance | undefined
  refetch(): Promise<void>
}

/** The native balance, kept fresh while the component is mounted. */
export function useBalance(params: NamespaceParams = {}): BalanceState {
  const balances = nativeBalances(useLatchkey())
  const { status, caipAddress } = useAccount(params)
  const key = status === 'connected' ? caipAddress : undefined
  const all = useStore(balances)
  useEffect(() => key && balances.watch(key), [balances, key])
  return {
    balance: key && all[key],
    refetch: async () => key && balances.fetch(key, { force: true }),
  }
}
