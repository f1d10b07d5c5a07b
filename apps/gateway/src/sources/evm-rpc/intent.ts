import { decodeFunctionData, type Hex, parseAbi, toFunctionSelector } from 'viem'
import type { KnownContracts } from '../known-contracts.ts'
import type { Approval, Movement, Token, Transaction } from '../source.ts'
import type { Contracts } from './contracts.ts'
import type { Call } from './operations.ts'

export interface Intent {
  kind: Transaction['kind']
  approvals: Approval[]
  /** What the calls themselves say would leave the account. */
  attempts: Movement[]
}

const abi = parseAbi([
  'function transfer(address to, uint256 amount)',
  'function approve(address spender, uint256 amount)',
  'function setApprovalForAll(address spender, bool approved)',
  'function approve(address token, address spender, uint160 amount, uint48 expiry)',
  'function deposit()',
  'function withdraw(uint256 amount)',
  'function multicall(uint256 deadline, bytes[] calls)',
  'function unwrapWETH9(uint256 minimum, address recipient)',
])
const permit2 = '0x000000000022d473030f116ddee9f6b43ac78ba3'
const lifiDiamond = '0x1231deb6f5749ef6ce6943a275a1d3e7486f4eae'

/** Uniswap v2's router and its many copies, and the Universal Router. */
const swapSelectors: string[] = [
  'swapExactTokensForTokens(uint256,uint256,address[],address,uint256)',
  'swapTokensForExactTokens(uint256,uint256,address[],address,uint256)',
  'swapExactTokensForETH(uint256,uint256,address[],address,uint256)',
  'swapTokensForExactETH(uint256,uint256,address[],address,uint256)',
  'swapExactETHForTokens(uint256,address[],address,uint256)',
  'swapETHForExactTokens(uint256,address[],address,uint256)',
  'execute(bytes,bytes[],uint256)',
  'execute(bytes,bytes[])',
].map((text) => toFunctionSelector(text))

/** `undefined` for a call that is none of the few known here. */
export function decodeCall(
  data: Hex,
): ReturnType<typeof decodeFunctionData<typeof abi>> | undefined {
  try {
    return decodeFunctionData({ abi, data })
  } catch {
    return undefined
  }
}

function kindOf({ to, data }: Call, { wrapped, router }: KnownContracts): Transaction['kind'] {
  if (to === router || to === lifiDiamond || swapSelectors.includes(data.slice(0, 10)))
    return 'trade'
  const name = decodeCall(data)?.functionName
  if (wrapped.has(to) && (name === 'deposit' || data === '0x')) return 'wrap'
  if (wrapped.has(to) && name === 'withdraw') return 'unwrap'
  return name === 'approve' || name === 'setApprovalForAll' ? 'approve' : undefined
}

/** Beyond any real supply, or the ceiling of tokens that keep allowances in 96 bits. */
const isUnlimited = (amount: bigint): boolean => amount >= 2n ** 128n || amount === 2n ** 96n - 1n

/** What an account's own calls set out to do. It holds for a failed one too, which leaves no logs. */
export async function readIntent(
  node: { contracts: Contracts; known: KnownContracts; native: Token },
  from: string,
  calls: readonly Call[],
): Promise<Intent> {
  const { contracts, known, native } = node
  const findToken = async (address: string): Promise<Token | undefined> =>
    (await contracts.getTokens([address])).get(address)
  const approvals: Approval[] = []
  const attempts: Movement[] = []

  async function approve(address: string, to: string, amount: bigint): Promise<void> {
    const [token, spender] = [await findToken(address), to.toLowerCase()]
    if (token)
      approvals.push({ spender, amount, unlimited: isUnlimited(amount) || undefined, token })
    else {
      // A collection has the same function, in which the number is an item's id.
      const nft = await contracts.getCollectible({
        address,
        tokenId: `${amount}`,
        standard: 'erc721',
      })
      if (nft.collection) approvals.push({ spender, amount: BigInt(spender) && 1n, nft })
    }
  }

  for (const { to, value, data } of calls.slice(0, 20)) {
    if (value) attempts.push({ from, to, amount: value, token: native })
    const call = decodeCall(data)
    if (call?.functionName === 'transfer') {
      const token = await findToken(to)
      if (token)
        attempts.push({ from, to: call.args[0].toLowerCase(), amount: call.args[1], token })
    } else if (call?.functionName === 'setApprovalForAll') {
      const [spender, unlimited] = call.args
      const id = { address: to, tokenId: '', standard: 'erc721' } as const
      const nft = { ...id, collection: await contracts.getName(to) }
      approvals.push({ spender: spender.toLowerCase(), amount: BigInt(unlimited), unlimited, nft })
    } else if (call?.functionName === 'approve') {
      const { args } = call
      if (args.length === 2) await approve(to, ...args)
      else if (to === permit2) await approve(args[0].toLowerCase(), args[1], args[2])
    }
  }
  const kinds = calls.flatMap((call) => kindOf(call, known) ?? [])
  return { kind: kinds.find((kind) => kind !== 'approve') ?? kinds[0], approvals, attempts }
}
