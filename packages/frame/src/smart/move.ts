import type { Hex } from 'viem'
import { hasCode, SiteError } from '../schema/failure.ts'
import type { Prepared } from '../site/prepared.ts'
import type { Execution, SmartAccount } from './account.ts'
import { type Ask, estimateCall, readFunds } from './chain.ts'
import type { SmartContext } from './context.ts'
import { type Holdings, listPayouts, listTransfers } from './holdings.ts'
import { prepareOperation, withResult } from './operation.ts'

interface Movable {
  calls: Execution[]
  left: Hex[]
  balance: bigint
  deposit: bigint
}

/** The app only says where to look. The wallet reads the amounts, and picks the recipient. */
export async function findMovable(
  rpc: Ask,
  account: SmartAccount,
  holdings: Holdings,
): Promise<Movable> {
  const { address: from, owner: to } = account
  const isRefusal = (error: unknown): boolean => hasCode(error, 'RPC_ERROR')
  const [{ calls, left }, { balance, deposit }] = await Promise.all([
    listTransfers(rpc, { from, to, isRefusal }, holdings),
    readFunds(rpc, account),
  ])
  if (!calls.length && !balance && !deposit)
    throw left.length
      ? new SiteError('UNSUPPORTED', { message: 'Every token and item refused to move' })
      : new SiteError('NOTHING_TO_MOVE', { message: 'The smart account holds nothing to move' })
  return { calls, left, balance, deposit }
}

/** A withdrawal from the EntryPoint reads as the payment that it is. */
export const describePayouts = (
  { entryPoint, owner }: SmartAccount,
  calls: readonly Execution[],
): Execution[] =>
  calls.map((call) =>
    call.to === entryPoint
      ? { to: owner, data: '0x', value: BigInt(`0x${call.data.slice(-64)}`) }
      : call,
  )

export async function prepareMove(holdings: Holdings, context: SmartContext): Promise<Prepared> {
  const { account, rpc } = context
  const to = account.owner
  const { calls, left, balance, deposit } = await findMovable(rpc, account, holdings)
  // The bundler cannot price a withdrawal, since the fee that it assumes may use the deposit up.
  const [withdrawal] = listPayouts(account, to, { balance: 0n, deposit })
  const spareGas = withdrawal ? await estimateCall(rpc, account.address, withdrawal) : 0n
  const prepared = await prepareOperation(
    {
      // Priced with one wei, since the fee has to come out of the real amount.
      calls: [...calls, ...listPayouts(account, to, { balance: balance && 1n, deposit: 0n })],
      afterFee(fee) {
        const rest = balance - (fee > deposit ? fee - deposit : 0n)
        return [...calls, ...listPayouts(account, to, { balance: rest, deposit: deposit - fee })]
      },
      spareGas: (spareGas * 6n) / 5n,
      describe: (all) => describePayouts(account, all),
      review: { purpose: 'move', left: left.length },
    },
    context,
  )
  return withResult(prepared, () => ({ left: left.length }))
}
