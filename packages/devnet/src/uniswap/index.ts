import { createRequire } from 'node:module'
import { type Abi, type Hex, toHex, zeroAddress } from 'viem'
import { type Chain, deploy, write } from '../tokens/deployer.ts'
import { MarketMaker, WrappedEther } from './contracts.generated.ts'

/** A test token, or `wrapped`, and an amount of it in base units. */
type Side = readonly [token: string, amount: bigint]

/** Uniswap v3 on a local chain. */
export interface Uniswap {
  /** Fits the gateway's `swap.uniswap` entry. */
  contracts: Record<'factory' | 'quoter' | 'router' | 'wrapped', Hex>
  /** Opens a pool with these reserves over the whole price range. `fee` is in millionths. */
  addPool(a: Side, b: Side, fee: number): Promise<void>
  /** Another trader's sale, which moves the pool's price. */
  sell(sold: Side, bought: string, fee: number): Promise<void>
}

const wrapped = '0x000000000000000000000000000000000000e770'
const maker = { ...MarketMaker, address: '0x000000000000000000000000000000000000e771' } as const

// Uniswap's contracts are GPL, so this package carries none of them.
function load(from: string, folder: string, name: string): { abi: Abi; code: Hex } {
  try {
    const path = `@uniswap/${from}/artifacts/contracts/${folder}${name}.sol/${name}.json`
    const { abi, bytecode } = createRequire(import.meta.url)(path)
    return { abi, code: bytecode }
  } catch (cause) {
    throw new Error('Install @uniswap/v3-core and @uniswap/swap-router-contracts for development', {
      cause,
    })
  }
}

const squareRoot = (value: bigint): bigint => BigInt(Math.round(Math.sqrt(Number(value))))

/** Deploys Uniswap v3's own factory, QuoterV2 and SwapRouter02 on an anvil chain. */
export async function deployUniswap(chain: Chain): Promise<Uniswap> {
  await chain.rpc('anvil_setCode', [wrapped, WrappedEther.code])
  await chain.rpc('anvil_setBalance', [wrapped, toHex(10n ** 30n)])
  await chain.rpc('anvil_setCode', [maker.address, maker.code])
  const factory = await deploy(chain, load('v3-core', '', 'UniswapV3Factory'), [])
  const quoter = await deploy(chain, load('swap-router-contracts', 'lens/', 'QuoterV2'), [
    factory,
    wrapped,
  ])
  const router = await deploy(chain, load('swap-router-contracts', '', 'SwapRouter02'), [
    zeroAddress,
    factory,
    zeroAddress,
    wrapped,
  ])
  return {
    contracts: { factory, quoter, router, wrapped },
    async addPool(a, b, fee) {
      const [[token0, amount0], [token1, amount1]] = BigInt(a[0]) < BigInt(b[0]) ? [a, b] : [b, a]
      const price = squareRoot((amount1 << 192n) / amount0)
      await write(chain, maker, 'open', [
        factory,
        token0,
        token1,
        fee,
        price,
        squareRoot(amount0 * amount1),
      ])
    },
    async sell([sold, amount], bought, fee) {
      await write(chain, maker, 'sell', [factory, sold, bought, fee, amount])
    },
  }
}
