import { loaded } from '../../base/wait.ts'
import type { AdapterHost } from '../../contracts/adapter.ts'
import type { Ledger, Token } from '../../contracts/ledger.ts'
import { parseAddress } from './address.ts'
import { describeToken, readTokens } from './erc20.ts'
import { bookmark, findSent } from './find-sent.ts'
import { followTransaction } from './follow.ts'
import { batching } from './multicall.ts'
import { nodeOf } from './node.ts'
import { parseRecipient } from './recipient.ts'
import { prepareTransfer } from './transfer.ts'
import { askWallet } from './wallet-assets.ts'

export function createLedger(host: AdapterHost): Ledger<'eip155'> {
  const described = new Map<string, Token | undefined>()
  return {
    parseAddress,
    parseRecipient: (text, network) => parseRecipient(text, { network, networks: host.networks }),
    askWallet,
    readTokens(params) {
      const node = batching(nodeOf(host, params), params.network)
      return readTokens(node, params.address, params.tokens, async (input) => {
        const key = `${params.network.id} ${JSON.stringify(input)}`
        if (!described.get(key)) described.set(key, await describeToken(node, input))
        return described.get(key)
      })
    },
    prepareTransfer: (params) => prepareTransfer(nodeOf(host, params), params),
    async preview({ network, signal, address: from, request: { to, ...call } }) {
      if (!to) return { status: 'unavailable' }
      const { previewEvm } = await loaded(import('../preview/preview.ts'))
      return previewEvm((method, params) => host.rpc({ network, signal, method, params }), {
        from,
        calls: [{ ...call, to }],
      })
    },
    checkTransaction: (params) => followTransaction(nodeOf(host, params), params),
    bookmark: (params) => bookmark(nodeOf(host, params), params),
    findSent: (params) => findSent(nodeOf(host, params), params.bookmark),
  }
}
