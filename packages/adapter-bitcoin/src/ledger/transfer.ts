import type { BitcoinAccount, LatchkeyError } from '@latchkey/core'
import {
  exactAmount,
  type PreparedTransfer,
  refusal,
  type TransferParams,
} from '@latchkey/core/adapter'
import type { Esplora } from '../esplora.ts'
import { dustLimit } from '../transactions/address.ts'
import { selectCoins, sumOf, sweep } from '../transactions/select-coins.ts'
import { readAddress } from './recipient.ts'

/** What the connected wallet does with a transfer. */
export interface Spender {
  accounts: readonly Pick<BitcoinAccount, 'address'>[]
  /** It picks its own coins and fee. */
  sendsItself: boolean
}

/** A wallet that picks its own fee may aim for the next block, and add an output for change. */
const feeMargin = 3

export async function prepareTransfer(
  esplora: Esplora,
  spender: Spender | undefined,
  { network, address, token, amount: wanted, accountType, ...params }: TransferParams,
): Promise<PreparedTransfer<'bip122'>> {
  if (token.address) throw refusal('INVALID_INPUT', 'tokenMismatch')
  const roles = spender?.accounts.filter((account) => account.address === address).length ?? 1
  const sendsItself = spender?.sendsItself
  // An address that is listed twice serves for payments and for ordinals.
  if (roles > 1 ? !sendsItself : accountType === 'ordinals')
    throw refusal('UNSUPPORTED', 'ordinals')
  const btc = (value: bigint): string => exactAmount(value, network.nativeCurrency)
  const [from, to] = [readAddress(address, network), readAddress(params.to, network)]
  const [coins, feeRate] = await Promise.all([esplora.getCoins(address), esplora.getFeeRate()])
  const balance = sumOf(coins)
  if (wanted !== 'max' && wanted > balance)
    throw refusal('INSUFFICIENT_FUNDS', 'overBalance', { balance: btc(balance) })

  const all = sweep(coins, { from, to, feeRate: sendsItself ? feeRate * feeMargin : feeRate })
  const value = wanted === 'max' ? all.value : wanted
  if (value < dustLimit(to) && wanted !== 'max')
    throw refusal('INVALID_AMOUNT', 'dust', { minimum: btc(dustLimit(to)) })
  const short = (): LatchkeyError =>
    refusal('INSUFFICIENT_FUNDS', 'overSpendable', {
      most: btc(all.value < dustLimit(to) ? 0n : all.value),
    })
  if (value < dustLimit(to)) throw short()

  let fee: bigint | undefined
  if (sendsItself) {
    if (value === balance) throw short()
  } else {
    if (value > all.value && all.isAll) throw short()
    const chosen = selectCoins(coins, { from, to, value, feeRate })
    fee = sumOf(chosen.coins) - value - chosen.change
  }
  return {
    amount: value,
    fee,
    warnings: [],
    // The rate that was reviewed, so that the fee shown is the fee paid.
    build: async () => ({ to: to.address, value, feeRate }),
  }
}
