import type { Hex } from 'viem'
import { Collection, multicall3Code, QuirkyToken, Token } from './contracts.generated.ts'
import { type Chain, deploy, write } from './deployer.ts'

/** An ERC-20 on a local chain. */
export interface TestToken {
  address: Hex
  name: string
  symbol: string
  decimals: number
  /** In base units. Gives the transaction's hash. */
  mint(to: string, amount: bigint): Promise<Hex>
}

/** An ERC-721 on a local chain. */
export interface TestCollection {
  address: Hex
  /** `metadata` is a URI, or a document to keep on chain. Gives the token's id, counted from 1. */
  mint(to: string, metadata: string | { name: string; image?: string }): Promise<bigint>
}

/** Puts Multicall3 at its usual address. */
export async function installMulticall3(chain: Chain): Promise<void> {
  await chain.rpc('anvil_setCode', ['0xcA11bde05977b3631167028862bE2a173976CA11', multicall3Code])
}

/** An ERC-20. A `quirky` one is like USDT: it returns no value, and re-approves only from zero. */
export async function deployToken(
  chain: Chain,
  options: { name: string; symbol: string; decimals?: number; quirky?: boolean },
): Promise<TestToken> {
  const { name, symbol, decimals = 18 } = options
  const address = await deploy(chain, options.quirky ? QuirkyToken : Token, [
    name,
    symbol,
    decimals,
  ])
  return {
    address,
    name,
    symbol,
    decimals,
    mint: (to, amount) => write(chain, { ...Token, address }, 'mint', [to, amount]),
  }
}

/** An ERC-721. */
export async function deployCollection(
  chain: Chain,
  { name, symbol = 'NFT' }: { name: string; symbol?: string },
): Promise<TestCollection> {
  const address = await deploy(chain, Collection, [name, symbol])
  let minted = 0n
  return {
    address,
    async mint(to, metadata) {
      const id = ++minted
      const uri =
        typeof metadata === 'string'
          ? metadata
          : `data:application/json;base64,${Buffer.from(JSON.stringify(metadata)).toString('base64')}`
      await write(chain, { ...Collection, address }, 'mint', [to, id, uri])
      return id
    },
  }
}
