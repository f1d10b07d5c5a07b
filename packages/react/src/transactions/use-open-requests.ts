import { type OutboxRequest, walletRequests } from '@latchkey/core/transactions'
import { useMemo } from 'react'
import { type NamespaceParams, useAccount } from '../hooks/use-account.ts'
import { useLatchkey } from '../provider/context.ts'
import { useStore } from '../provider/use-store.ts'

/**
 * The account's requests that have no hash yet, and so are not in `useTransactions`: those that
 * the wallet has not answered, and pending batches. Newest first.
 */
export function useOpenRequests(params: NamespaceParams = {}): readonly OutboxRequest[] {
  const { list } = useStore(walletRequests(useLatchkey()))
  const { status, caipAddress } = useAccount(params)
  const key = status === 'connected' && caipAddress
  return useMemo(
    () =>
      list.filter(
        ({ networkId, address, status, hashes }) =>
          `${networkId}:${address}` === key &&
          !hashes.length &&
          status !== 'refused' &&
          status !== 'settled',
      ),
    [list, key],
  )
}
