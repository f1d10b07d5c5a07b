import type { Account, EvmAccount, Namespace } from '@latchkey/core'
import { emptyAccount } from '@latchkey/core/internal'
import { useMemo } from 'react'
import { useLatchkeyState } from '../provider/context.ts'

export interface NamespaceParams {
  /** Default: the active namespace. */
  namespace?: Namespace | undefined
}

/**
 * @example
 * const { status, address } = useAccount()
 */
export function useAccount(params: { namespace: 'eip155' }): EvmAccount
export function useAccount(params?: NamespaceParams): Account
export function useAccount({ namespace }: NamespaceParams = {}): Account {
  const key = useLatchkeyState((state) => namespace ?? state.activeNamespace)
  const account = useLatchkeyState((state) => state.accounts[key])
  return useMemo(() => account ?? emptyAccount(key, 'disconnected'), [account, key])
}
