import type { Chain } from '../chains/chains.ts'
import { findUniswap } from '../swap/uniswap.ts'
import type { SourceContext } from './source.ts'

export interface KnownContracts {
  /** The tokens that stand for the native one, one for one. */
  wrapped: ReadonlySet<string>
  /** Uniswap's SwapRouter02. */
  router: string | undefined
}

const wrappedSol = 'So11111111111111111111111111111111111111112'

/** Only from the configuration, since any contract can call itself WETH. */
export function findKnownContracts(chain: SourceContext['chain']): KnownContracts {
  if (chain.namespace === 'solana') return { wrapped: new Set([wrappedSol]), router: undefined }
  const uniswap = findUniswap(chain as Chain)
  const symbol = `W${chain.nativeCurrency.symbol}`.toUpperCase()
  const listed = chain.tokens.filter((token) => token.symbol.toUpperCase() === symbol)
  const wrapped = [uniswap?.wrapped ?? [], listed.map(({ address }) => address)].flat()
  return { wrapped: new Set(wrapped), router: uniswap?.router }
}
