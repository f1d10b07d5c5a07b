import { cleanLabel } from '../../base/labels.ts'
import { ledgers } from '../../data/ledgers.ts'
import type { Latchkey } from '../../kernel/latchkey.ts'
import { ask } from './api.ts'
import type { SwapToken } from './quote.ts'

export interface FoundSwapToken extends SwapToken {
  readonly address: string
  /** It has the symbol of a listed token, but is another one. */
  readonly lookalike: boolean
  /** The account's balance, in base units. */
  readonly value: bigint
}

/** Any token on the current EVM network by its address, or `undefined` where there is none. */
export async function findSwapToken(
  client: Latchkey,
  { address: text, signal }: { address: string; signal: AbortSignal },
): Promise<FoundSwapToken | undefined> {
  const network = client.getNetwork('eip155')
  const ledger = await ledgers(client)('eip155')
  const address = ledger.parseAddress(text, network)
  const query = { token: `${network.caipNetworkId}:${address}` }
  const answer = await ask(client, 'swapTokenRoute', { query, signal }).catch((error) => {
    if (error.code !== 'SWAP_UNSUPPORTED') throw error
  })
  if (!answer) return undefined
  const owner = client.getAccount('eip155').address
  const scope = { network, signal, tokens: [{ address }] }
  const [held] = owner ? await ledger.readTokens({ ...scope, address: owner }) : []
  const { name, symbol, ...token } = answer.token
  return {
    ...token,
    address,
    name: cleanLabel(name, 64),
    symbol: cleanLabel(symbol, 16),
    value: held?.value ?? 0n,
  }
}
