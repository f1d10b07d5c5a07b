import type { Token, TokenBalance, TokenInput } from '../../contracts/ledger.ts'
import { decode } from './abi.ts'
import { toChecksum } from './address.ts'
import { ifRefused, type Node } from './node.ts'

export async function readNumber(
  node: Node,
  ...call: Parameters<Node['call']>
): Promise<bigint | undefined> {
  const data = await node.call(...call).catch(ifRefused)
  return data && data.length >= 66 ? decode(data).word(0) : undefined
}

async function readText(node: Node, token: string, signature: string): Promise<string | undefined> {
  const data = (await node.call(token, signature).catch(ifRefused)) ?? ''
  // Early tokens, such as MKR, give bytes32: as a string, that is the word behind offset and length.
  const head = data.length === 66 ? '20'.padStart(64, '0').repeat(2) : ''
  try {
    return decode(head + data.slice(2))
      .text(0)
      .replaceAll('\0', '')
  } catch {
    return undefined
  }
}

/** `undefined` when there is no token at the address. */
export async function describeToken(node: Node, input: TokenInput): Promise<Token | undefined> {
  const address = toChecksum(input.address)
  const [read, name, symbol] = await Promise.all([
    readNumber(node, address, 'decimals()'),
    input.name ?? readText(node, address, 'name()'),
    input.symbol ?? readText(node, address, 'symbol()'),
  ])
  const decimals = Number(read ?? input.decimals)
  if (!(decimals <= 255)) return undefined
  return { address, decimals, name: name ?? '', symbol: symbol ?? '', iconUrl: input.iconUrl }
}

/** It asks for everything at once, so give it a `batching` node. */
export async function readTokens(
  node: Node,
  owner: string,
  tokens: readonly TokenInput[],
  describe: (input: TokenInput) => Promise<Token | undefined>,
): Promise<TokenBalance[]> {
  async function read(input: TokenInput): Promise<TokenBalance[]> {
    const [token, value] = await Promise.all([
      describe(input),
      readNumber(node, input.address, 'balanceOf(address)', BigInt(owner)),
    ])
    return token && value !== undefined ? [{ ...token, value }] : []
  }
  return (await Promise.all(tokens.map(read))).flat()
}
