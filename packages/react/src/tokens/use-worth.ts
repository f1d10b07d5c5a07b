import type { Token } from '@latchkey/core'
import { fiatValue } from '@latchkey/core/tokens'
import { useLatchkeyState } from '../provider/context.ts'
import { formatDollars } from './token-row.tsx'
import { useTokenBalances } from './use-token-balances.ts'

/** An amount in US dollars, where the token or the account's balances carry a price. */
export function useWorth(
  token: (Token & { price?: number | undefined }) | undefined,
  value: bigint | undefined,
): string | undefined {
  const locale = useLatchkeyState((state) => state.locale)
  const { tokens } = useTokenBalances()
  if (!token || !value) return undefined
  const held = tokens.find(({ address }) => address?.toLowerCase() === token.address?.toLowerCase())
  return formatDollars(fiatValue({ ...token, value, price: held?.price ?? token.price }), locale)
}
