import type { AdapterHost } from '@latchkey/core'
import { type Ledger, loaded } from '@latchkey/core/adapter'
import { confirm, findExpiry } from '../transactions/confirm.ts'
import { isDurable } from '../transactions/durable.ts'
import { lostTransfers } from './find-sent.ts'
import { parseAddress, parseRecipient } from './recipient.ts'
import { readTokens } from './tokens.ts'

export function createLedger(node: Pick<AdapterHost, 'rpc' | 'networks'>): Ledger<'solana'> {
  return {
    ...lostTransfers(node),
    parseAddress,
    parseRecipient: (text, network) => parseRecipient(text, { network, networks: node.networks }),
    readTokens: (params) => readTokens(node, params),
    prepareTransfer: async (params) =>
      (await loaded(import('./transfer.ts'))).prepareTransfer(node, params),
    preview: async (params) => (await loaded(import('./preview.ts'))).preview(node, params),
    async checkTransaction({ hash: signature, checkpoint, ...target }) {
      // Saved before any node is waited for, so that it survives a reload.
      if (isDurable(signature) && !checkpoint?.durable)
        return { status: 'pending', checkpoint: { durable: 'true' } }
      let expiry: bigint | undefined
      if (checkpoint?.expiry) expiry = BigInt(checkpoint.expiry)
      else if (!checkpoint?.durable) expiry = await findExpiry(node, target)
      const once = { signature, lastValidBlockHeight: expiry, timeout: 0 }
      const { status } = await confirm(node, target, once)
      return {
        status: status === 'expired' ? 'dropped' : status,
        checkpoint: expiry ? { expiry: `${expiry}` } : checkpoint,
      }
    },
  }
}
