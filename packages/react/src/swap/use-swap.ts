import type { LatchkeyError } from '@latchkey/core'
import type { CallsResult } from '@latchkey/core/calls'
import {
  getSwapTokens,
  type SubmitSwapParams,
  type SwapParams,
  type SwapQuote,
  type SwapToken,
  swap,
} from '@latchkey/core/swap'
import { type QuoteAnswer, watchQuote } from '@latchkey/core/swap/internal'
import { useCallback, useEffect, useRef, useState } from 'react'
import { useAccount } from '../hooks/use-account.ts'
import { type ActionState, useAction } from '../hooks/use-action.ts'
import { useLookup } from '../hooks/use-lookup.ts'
import { useNetwork } from '../hooks/use-network.ts'
import { useLatchkey } from '../provider/context.ts'

const namespace = 'eip155'

interface Loading {
  error: LatchkeyError | undefined
  isLoading: boolean
  refetch(): void
}

/** What the gateway offers for swaps on the current EVM network. */
export function useSwapTokens(): Loading & { tokens: readonly SwapToken[] | undefined } {
  const client = useLatchkey()
  const { network } = useNetwork({ namespace })
  const { data, ...rest } = useLookup(network.caipNetworkId, (signal) =>
    getSwapTokens(client, { signal }),
  )
  return { ...rest, tokens: data }
}

/**
 * A live quote: asked for after a pause in typing, every 15 s for a minute, and then every 5 minutes
 * or when a swap finds it expired. A quote for earlier parameters is never given.
 */
export function useSwapQuote(
  params: Omit<SwapParams, 'signal'> | undefined,
): Loading & { quote: SwapQuote | undefined } {
  const client = useLatchkey()
  const { caipAddress } = useAccount({ namespace })
  const { from, to, amount, slippage } = params ?? {}
  const [round, setRound] = useState(0)
  const parts = [round, caipAddress, from?.address, to?.address, typeof amount, amount, slippage]
  const key = params && parts.join(' ')
  const [last, setLast] = useState<QuoteAnswer & { key: string }>()
  const latest = useRef(params)
  useEffect(() => {
    latest.current = params
  })
  useEffect(() => {
    if (!key || !latest.current) return
    const stop = watchQuote(client, latest.current, (answer) => setLast({ ...answer, key }))
    return () => {
      stop()
      setLast(undefined)
    }
  }, [client, key])
  const current = last?.key === key ? last : undefined
  return {
    quote: current?.quote,
    error: current?.error,
    isLoading: !!key && !current,
    refetch: () => setRound(round + 1),
  }
}

/** Approves and swaps a quote. It succeeds once the swap is mined. */
export function useSwap(): ActionState<CallsResult> & {
  swap(params: SubmitSwapParams): Promise<CallsResult>
} {
  const client = useLatchkey()
  const [run, state] = useAction(
    useCallback((params: SubmitSwapParams) => swap(client, params), [client]),
  )
  return { ...state, swap: run }
}
