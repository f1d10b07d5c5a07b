import type { Ledger } from '@latchkey/core/adapter'
import type { Esplora, SeenTransaction } from '../esplora.ts'

type Check = Ledger['checkTransaction']

/** Nodes keep a transaction for two weeks, so one that a server lacks may still be mined. */
const mempoolTime = 14 * 24 * 3_600_000

/** What it pays to others. A higher fee comes out of the change, and leaves a payment as it was. */
const paymentsOf = ({ vout }: SeenTransaction, owner: string): string[] =>
  vout
    .filter(({ scriptpubkey_address: to }) => to !== owner)
    .slice(0, 10)
    .map(({ scriptpubkey, value }) => `${scriptpubkey}:${value}`)

export async function checkTransaction(
  esplora: Esplora,
  { hash, address, checkpoint }: Parameters<Check>[0],
): ReturnType<Check> {
  function report(seen: SeenTransaction): Awaited<ReturnType<Check>> {
    if (seen.status.confirmed) return { status: 'confirmed' }
    const coin = `${seen.vin[0]?.txid}:${seen.vin[0]?.vout}`
    return { status: 'pending', checkpoint: { coin, pays: `${paymentsOf(seen, address)}` } }
  }
  const own = await esplora.getTransaction(hash)
  if (own) return report(own)

  const [txid, vout] = checkpoint?.coin?.split(':') ?? []
  const spender = txid && (await esplora.getSpender(txid, Number(vout)))
  const other = spender && spender !== hash && (await esplora.getTransaction(spender))
  if (other) {
    const wanted = checkpoint?.pays?.split(',') ?? []
    if (paymentsOf(other, address).some((payment) => wanted.includes(payment)))
      return { ...report(other), replacedBy: spender }
    // Until the other one is mined, either of the two may be.
    if (other.status.confirmed) return { status: 'replaced', replacedBy: spender }
    return { status: 'pending', checkpoint }
  }
  const seen = { missingSince: `${Date.now()}`, ...checkpoint }
  const isGone = Date.now() - Number(seen.missingSince) > mempoolTime
  return { status: isGone ? 'dropped' : 'pending', checkpoint: seen }
}
