import type { AccountSource, SourceContext } from '../source.ts'
import { callEach, multicall, tokenCall, toUint } from './calls.ts'
import { topicsFor } from './events.ts'
import { getHistory } from './history.ts'
import { getLookback } from './log-search.ts'
import { createNftReader } from './nfts.ts'
import { createNode } from './node.ts'
import { readTransfers } from './transfer-logs.ts'

const maxDiscoveredTokens = 100

/** Serves any EVM chain from its nodes alone: listed tokens, and what recent blocks show. */
export function createEvmRpcSource(context: SourceContext): AccountSource {
  const node = createNode(context)
  const { chain, contracts, known } = node
  const { rpc } = chain
  // Wrapping logs no Transfer, so no search would find that token.
  const listed = [...new Set([...chain.listed.keys(), ...known.wrapped])]

  async function discoverTokens(address: string): Promise<{ found: string[]; partial: boolean }> {
    const range = await getLookback(chain)
    const { logs, missed } = await node.searchLogs(topicsFor(address, 'tokens'), range)
    const unlisted = readTransfers(logs, address, known.wrapped).flatMap(
      ({ standard, contract }) =>
        standard === 'erc20' && !chain.listed.has(contract) && !known.wrapped.has(contract)
          ? contract
          : [],
    )
    const found = [...new Set(unlisted)]
    return {
      found: found.slice(0, maxDiscoveredTokens),
      partial: missed >= 0 || range.first > 0 || found.length > maxDiscoveredTokens,
    }
  }

  return {
    async getHoldings(address) {
      const balanceCalls = (tokens: string[]): ReturnType<typeof tokenCall>[] =>
        tokens.map((token) => tokenCall(token, 'balanceOf', address))
      const [native, listedBalances, { found, partial }] = await Promise.all([
        rpc.request<string>({ method: 'eth_getBalance', params: [address, 'latest'] }),
        multicall(rpc, balanceCalls(listed)),
        discoverTokens(address),
      ])
      const amounts = [...listedBalances, ...(await callEach(rpc, balanceCalls(found)))].map(toUint)
      const held = [...listed, ...found].flatMap((contract, index) =>
        amounts[index] ? [{ contract, amount: amounts[index] }] : [],
      )
      const tokens = await contracts.getTokens(held.map(({ contract }) => contract))
      const items = held.flatMap(({ contract, amount }) => {
        const token = tokens.get(contract)
        return token ? [{ token, amount }] : []
      })
      return { items: [{ token: chain.nativeCurrency, amount: BigInt(native) }, ...items], partial }
    },
    getHistory: (address, cursor) => getHistory(node, address, cursor),
    getNfts: createNftReader(node),
  }
}
