import { identities, type Profile } from '@latchkey/core/identity'
import { useEffect } from 'react'
import { type NamespaceParams, useAccount } from '../hooks/use-account.ts'
import { useLatchkey, useLatchkeyState } from '../provider/context.ts'

/**
 * The ENS name and avatar of an address; by default, of the account.
 *
 * @example
 * const name = useProfile()?.name
 */
export function useProfile(
  params: NamespaceParams & { address?: string | undefined } = {},
): Profile | undefined {
  const client = useLatchkey()
  const { namespace, status, address: own } = useAccount(params)
  const address = params.address ?? (status === 'connected' ? own : undefined)
  useEffect(() => {
    if (address) identities(client).lookUp({ address, namespace })
  }, [client, address, namespace])
  return useLatchkeyState(({ profiles }) => (address ? profiles[address] : undefined))
}
