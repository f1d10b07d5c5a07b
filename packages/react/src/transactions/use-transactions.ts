import { type TrackedTransaction, transactions } from '@latchkey/core/transactions'
import { useMemo } from 'react'
import { type NamespaceParams, useAccount } from '../hooks/use-account.ts'
import { useLatchkey } from '../provider/context.ts'
import { useStore } from '../provider/use-store.ts'

/** What this browser has sent from the account on its current network, newest first. */
export function useTransactions(params: NamespaceParams = {}): readonly TrackedTransaction[] {
  const { list } = useStore(transactions(useLatchkey()))
  const { status, caipAddress } = useAccount(params)
  const key = status === 'connected' && caipAddress
  return useMemo(
    () => list.filter(({ networkId, address }) => `${networkId}:${address}` === key),
    [list, key],
  )
}

/** One that this browser follows, from whichever account. */
export function useTransaction(hash: string | undefined): TrackedTransaction | undefined {
  return useStore(transactions(useLatchkey())).list.find((item) => item.hash === hash)
}
