import { invalidField } from '@latchkey/server'
import * as z from 'zod'
import { decodeCursor, encodeCursor } from '../cursor.ts'
import type { AccountSource, Movement, SourceContext, Token, Transaction } from '../source.ts'
import { createEsploraServers } from './servers.ts'

const sats = z.int().min(0).transform(BigInt)
const stats = z.object({ funded_txo_sum: z.number(), spent_txo_sum: z.number() })
const addressShape = z.object({ chain_stats: stats, mempool_stats: stats })
const output = z.object({ scriptpubkey_address: z.string().optional(), value: sats })
const txid = z.string().regex(/^[\da-f]{64}$/)
const transactionShape = z.object({
  txid,
  fee: sats,
  vin: z.array(z.object({ prevout: output.nullish() })),
  vout: z.array(output),
  status: z.object({ confirmed: z.boolean(), block_time: z.number().nullish() }),
})

const confirmedPerPage = 25
/** Esplora lists no more than this, and has no way to page through them. */
const maxUnconfirmed = 50

const total = (outputs: z.output<typeof output>[]): bigint =>
  outputs.reduce((sum, { value }) => sum + value, 0n)

function describe(
  found: z.output<typeof transactionShape>,
  address: string,
  token: Token,
): Transaction {
  const isOwn = (item: z.output<typeof output>): boolean => item.scriptpubkey_address === address
  const inputs = found.vin.flatMap(({ prevout }) => prevout ?? [])
  const paidAlone = inputs.length > 0 && inputs.every(isOwn)
  const others = found.vout.filter((item) => !isOwn(item) && item.value > 0n)
  const change = total(found.vout.filter(isOwn)) - total(inputs.filter(isOwn))
  let movements: Movement[]
  if (paidAlone)
    movements = (others.length ? others : found.vout.filter(isOwn)).map((item) => ({
      from: address,
      to: item.scriptpubkey_address,
      amount: item.value,
      token,
    }))
  // With inputs from several addresses, only the net change is this one's for certain.
  else if (change < 0n)
    movements = [{ from: address, to: others[0]?.scriptpubkey_address, amount: -change, token }]
  else {
    const from = inputs.find((item) => !isOwn(item))?.scriptpubkey_address
    movements = [{ from, to: address, amount: change, token }]
  }
  const { confirmed, block_time } = found.status
  return {
    id: found.txid,
    minedAt: block_time ? new Date(block_time * 1000) : undefined,
    status: confirmed ? 'confirmed' : 'pending',
    from: paidAlone ? address : undefined,
    fee: found.fee,
    movements,
  }
}

export function createEsploraSource(context: SourceContext): AccountSource {
  const { chain } = context
  const get = createEsploraServers(context)

  return {
    async getHoldings(address) {
      const amount = Object.values(await get(`/address/${address}`, addressShape)).reduce(
        (sum, part) => sum + BigInt(part.funded_txo_sum) - BigInt(part.spent_txo_sum),
        0n,
      )
      return { items: [{ token: chain.nativeCurrency, amount }] }
    },
    async getHistory(address, cursor) {
      const after = decodeCursor(txid, cursor)
      const path = `/address/${address}/txs${after ? `/chain/${after}` : ''}`
      const found = await get(path, z.array(transactionShape))
      const confirmed = found.filter(({ status }) => status.confirmed)
      return {
        items: found.map((item) => describe(item, address, chain.nativeCurrency)),
        next:
          confirmed.length >= confirmedPerPage ? encodeCursor(confirmed.at(-1)?.txid) : undefined,
        partial: found.length - confirmed.length >= maxUnconfirmed,
      }
    },
    getNfts: () => Promise.reject(invalidField('chainId', 'has no NFT source')),
  }
}
