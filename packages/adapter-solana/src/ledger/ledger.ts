import { type Ledger, loaded, refusal } from '@latchkey/core/adapter'
import { isAddress } from '@solana/kit'
import { confirm, findExpiry } from '../transactions/confirm.ts'
import { isDurable } from '../transactions/durable.ts'
import type { Node } from '../transactions/node.ts'
import { lostTransfers } from './find-sent.ts'
import { readTokens } from './tokens.ts'

export function createLedger(node: Node): Ledger<'solana'> {
  return {
    ...lostTransfers(node),
    parseAddress(text, network) {
      const address = text.trim()
      if (/^[1-9A-HJ-NP-Za-km-z]{32,44}$/.test(address) && isAddress(address)) return address
      throw refusal('INVALID_ADDRESS', 'addressFormat', { network: network.name })
    },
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
