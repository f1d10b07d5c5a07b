import type { Latchkey, LatchkeyError } from '@latchkey/core'
import { useCallback, useEffect, useState } from 'react'
import { useAccount } from '../hooks/use-account.ts'
import { useLatchkey, useLatchkeyState } from '../provider/context.ts'

export interface Answer<T> {
  /** `unavailable`: the connected wallet is not an embedded one. */
  status: 'unavailable' | 'loading' | 'ready' | 'error'
  data: T | undefined
  error: LatchkeyError | undefined
  refetch(): void
}

/** Asks the embedded wallet, and again for each account and network. `ask` must not change. */
export function useAnswer<T>(
  ask: (client: Latchkey, params: { signal: AbortSignal }) => Promise<T>,
): Answer<T> {
  const client = useLatchkey()
  const { address, allAccounts, caipAddress, connectorId } = useAccount({ namespace: 'eip155' })
  // A wallet with one address changes its type, and so who pays, and keeps the address.
  const accountType = allAccounts.find((one) => one.address === address)?.type
  const embedded = useLatchkeyState(({ connectors }) =>
    connectors.some(({ id, type }) => type === 'AUTH' && id === connectorId),
  )
  const [round, setRound] = useState(0)
  const [last, setLast] = useState<{ key: string; data?: T; error?: LatchkeyError }>()
  const key = embedded && caipAddress ? `${caipAddress} ${accountType} ${round}` : undefined

  useEffect(() => {
    if (!key) return
    const controller = new AbortController()
    const { signal } = controller
    ask(client, { signal }).then(
      (data) => signal.aborted || setLast({ key, data }),
      (error) => signal.aborted || setLast({ key, error }),
    )
    return () => controller.abort()
  }, [ask, client, key])

  const current = last?.key === key ? last : undefined
  const settled = current?.error ? 'error' : 'ready'
  return {
    status: key ? (current ? settled : 'loading') : 'unavailable',
    data: current?.data,
    error: current?.error,
    refetch: useCallback(() => setRound((count) => count + 1), []),
  }
}
