import { addressKey } from '../../base/labels.ts'
import type { Token, TokenBalance } from '../../contracts/ledger.ts'
import type { Latchkey } from '../../kernel/latchkey.ts'
import { getSwapReserve, quoteSwap, type SwapQuote } from './quote.ts'
import { prepareSwap } from './swap.ts'

interface Gap {
  token: Token
  /** The balance to reach, in base units. Of the network's currency, fees come on top. */
  target: bigint
  /** The account's tokens, those to sell first at the front. */
  held: readonly TokenBalance[]
  signal: AbortSignal
}

/** Each costs up to three quotes. */
const candidates = 3

/** Up, to three significant digits, as a person would type it. */
function roundUp(value: bigint): bigint {
  const step = 10n ** BigInt(Math.max(0, `${value}`.length - 3))
  return ((value + step - 1n) / step) * step
}

/** A swap that the account can afford and whose minimum closes the gap, if there is one. */
export async function findTopUp(client: Latchkey, gap: Gap): Promise<SwapQuote | undefined> {
  const { token: to, target, held, signal } = gap
  const isWanted = ({ address }: Token): boolean => addressKey(address) === addressKey(to.address)
  const reserve = await getSwapReserve(client, { signal })
  const missing = target + (to.address ? 0n : reserve) - (held.find(isWanted)?.value ?? 0n)

  async function sell(from: TokenBalance): Promise<SwapQuote | undefined> {
    const most = from.value - (from.address ? 0n : reserve)
    const ask = (amount: bigint): Promise<SwapQuote> =>
      quoteSwap(client, { from, to, amount, signal })
    let best = await ask(most)
    if (best.minimum < missing) return undefined
    // A smaller amount gets a better rate, so the first estimate is high and the second close.
    for (const _ of [1, 2]) {
      const amount = roundUp((best.amount * missing * 1_005n) / (best.minimum * 1_000n) + 1n)
      const closer = amount < best.amount ? await ask(amount) : undefined
      if (!closer || closer.minimum < missing) break
      best = closer
    }
    // It throws when nothing is left for the swap's own fee.
    await prepareSwap(client, { quote: best, signal })
    return best
  }

  if (missing <= 0n) return undefined
  for (const from of held.filter((one) => one.value && !isWanted(one)).slice(0, candidates)) {
    const quote = await sell(from).catch(() => undefined)
    if (quote) return quote
  }
  return undefined
}
