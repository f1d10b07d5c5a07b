import type { Ledger } from '@latchkey/core/adapter'
import { callNode, type Node } from '../transactions/node.ts'

interface TokenBalance {
  owner?: string
  uiTokenAmount: { amount: string }
}

interface Landed {
  transaction: { message: { accountKeys: string[]; header: { numRequiredSignatures: number } } }
  meta: Record<'preBalances' | 'postBalances', (number | bigint)[]> &
    Partial<Record<'preTokenBalances' | 'postTokenBalances', TokenBalance[]>>
}

const commitment = 'confirmed'
/** Of the account's new transactions, in one look. */
const limit = 8

/** Whether `from` signed it and `to` gained exactly `amount`, in lamports or in tokens. */
function pays(landed: Landed, { to, amount }: Record<string, string>, from: string): boolean {
  const { meta, transaction } = landed
  const { accountKeys, header } = transaction.message
  const at = accountKeys.indexOf(to as string)
  const held = (list: TokenBalance[] = []): bigint =>
    list.reduce((sum, one) => sum + (one.owner === to ? BigInt(one.uiTokenAmount.amount) : 0n), 0n)
  const gains = [
    BigInt(meta.postBalances[at] ?? 0) - BigInt(meta.preBalances[at] ?? 0),
    held(meta.postTokenBalances) - held(meta.preTokenBalances),
  ]
  return (
    accountKeys.slice(0, header.numRequiredSignatures).includes(from) &&
    gains.includes(BigInt(amount as string))
  )
}

/** Finds a transfer whose signature the wallet never gave, among those that follow the account's last. */
export function lostTransfers(node: Node): Pick<Ledger<'solana'>, 'bookmark' | 'findSent'> {
  type Listed = { signature: string; err: unknown }[]
  return {
    async bookmark({ address, transfer, ...target }) {
      if (!transfer) return undefined
      const query = [address, { commitment, limit: 1 }]
      const [last] = await callNode<Listed>(node, target, 'getSignaturesForAddress', ...query)
      return {
        to: transfer.to,
        amount: `${transfer.amount}`,
        ...(last && { until: last.signature }),
      }
    },
    async findSent({ address, bookmark: given, ...target }) {
      let bookmark = given
      const query = [address, { commitment, until: bookmark.until }]
      const listed = await callNode<Listed>(node, target, 'getSignaturesForAddress', ...query)
      for (const { signature, err } of listed.slice(-limit).reverse()) {
        const options = { commitment, encoding: 'json', maxSupportedTransactionVersion: 1 }
        const landed = await callNode<Landed | null>(
          node,
          target,
          'getTransaction',
          signature,
          options,
        )
        if (!landed) break
        bookmark = { ...bookmark, until: signature }
        if (!err && pays(landed, bookmark, address)) return { hash: signature, bookmark }
      }
      return { bookmark }
    },
  }
}
