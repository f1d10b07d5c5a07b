import { zeroAddress } from 'viem'
import type { Movement, Transaction } from '../sources/source.ts'

const isNft = (movement: Movement): boolean => 'nft' in movement

function split(
  movements: readonly Movement[],
  account: string,
): Record<'incoming' | 'outgoing', Movement[]> {
  return {
    incoming: movements.filter(({ from }) => from !== account),
    outgoing: movements.filter(({ from }) => from === account),
  }
}

/**
 * An exchange comes down to one movement a token, whatever its route and its refunds. Plain
 * payments stay apart, each with its own party.
 */
export function netMovements(movements: readonly Movement[], account: string): Movement[] {
  const { incoming, outgoing } = split(movements, account)
  if (!incoming.length || !outgoing.length) return [...movements]
  const signed = ({ from, to, amount }: Movement): bigint =>
    amount * BigInt(+(to === account) - +(from === account))
  const assetOf = (one: Movement): unknown => ('nft' in one ? one : one.token.address)
  return [...new Set(movements.map(assetOf))].flatMap((asset) => {
    const group = movements.filter((one) => assetOf(one) === asset)
    const total = group.reduce((sum, one) => sum + signed(one), 0n)
    const main = group.find((one) => signed(one) * total > 0n)
    return main ? { ...main, amount: total < 0n ? -total : total } : []
  })
}

function nameExchange(
  incoming: Movement[],
  outgoing: Movement[],
  wrapped: ReadonlySet<string>,
): string {
  const areNative = (side: Movement[]): boolean =>
    side.every((one) => 'token' in one && !one.token.address)
  const areWrapped = (side: Movement[]): boolean =>
    side.every((one) => 'token' in one && wrapped.has(one.token.address ?? ''))
  if (areNative(outgoing) && areWrapped(incoming)) return 'wrap'
  if (areWrapped(outgoing) && areNative(incoming)) return 'unwrap'
  if (outgoing.some(isNft)) return incoming.some(isNft) ? 'trade' : 'sell'
  return incoming.some(isNft) || incoming.every(({ from }) => from === zeroAddress)
    ? 'buy'
    : 'trade'
}

/** The route's `operationType`: from what moved, or else from what the account set out to do. */
export function classify(
  { status, kind, movements, approvals = [], partial }: Transaction,
  account: string,
  wrapped: ReadonlySet<string>,
): string {
  const { incoming, outgoing } = split(movements, account)
  const aim = kind === 'approve' ? undefined : kind
  if (incoming.length && outgoing.length) return nameExchange(incoming, outgoing, wrapped)
  if (aim && (status !== 'confirmed' || partial || aim === 'deploy' || !movements.length))
    return aim
  if (incoming.length)
    return incoming.every(({ from }) => from === zeroAddress) ? 'mint' : 'receive'
  // With half of it out of sight, "sent" would read as a loss.
  if (partial) return 'execute'
  if (outgoing.length) return outgoing.every(({ to }) => to === zeroAddress) ? 'burn' : 'send'
  if (approvals.length && approvals.every(({ amount }) => !amount)) return 'revoke'
  return kind ?? 'execute'
}
