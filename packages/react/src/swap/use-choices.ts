import type { Token } from '@latchkey/core'
import { swapDraft } from '@latchkey/core/swap/internal'
import type { HeldToken } from '@latchkey/core/tokens'
import { useMemo } from 'react'
import { useLatchkey } from '../provider/context.ts'
import { useStore } from '../provider/use-store.ts'
import { useTokenBalances } from '../tokens/use-token-balances.ts'
import { useSwapTokens } from './use-swap.ts'

export const keyOf = ({ address }: Token): string => address?.toLowerCase() ?? 'native'

/** What the visitor holds, then the rest of what the gateway offers, then what they added. */
export function useChoices(): Omit<ReturnType<typeof useSwapTokens>, 'tokens'> & {
  choices: HeldToken[]
  balancesKnown: boolean
} {
  const { tokens: offered, ...listing } = useSwapTokens()
  const { tokens: held, status } = useTokenBalances()
  const { imported } = useStore(swapDraft(useLatchkey()))
  const choices = useMemo(() => {
    const all = new Map(held.map((token) => [keyOf(token), token]))
    for (const token of [...(offered ?? []), ...imported]) {
      const own = all.get(keyOf(token))
      all.set(keyOf(token), {
        value: 0n,
        ...token,
        ...own,
        verified: token.verified || !!own?.verified,
      })
    }
    return [...all.values()]
  }, [offered, held, imported])
  return { ...listing, choices, balancesKnown: status === 'ready' }
}
