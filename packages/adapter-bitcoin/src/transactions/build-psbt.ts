import { LatchkeyError } from '@latchkey/core'
import { hex } from '@scure/base'
import { crypto, Psbt, Transaction } from 'bitcoinjs-lib'
import type { Esplora } from '../esplora.ts'
import type { ParsedAddress } from './address.ts'
import { type Payment, selectCoins } from './select-coins.ts'

const replaceable = 0xfffffffd

function keyFields({ type }: ParsedAddress, publicKey: string | undefined): object {
  if (type !== 'p2sh' && type !== 'p2tr') return {}
  if (!publicKey)
    throw new LatchkeyError(
      'UNSUPPORTED',
      'The wallet did not share the public key that a transfer needs',
    )
  const key = hex.decode(publicKey)
  if (type === 'p2tr') return { tapInternalKey: key.slice(-32) }
  return { redeemScript: Uint8Array.of(0, 20, ...crypto.hash160(key)) }
}

/** A transfer that spends from one address only and returns the change to it. */
export async function buildTransfer(
  esplora: Esplora,
  payment: Omit<Payment, 'feeRate'> & Record<'feeRate', number | undefined>,
  publicKey: string | undefined,
): Promise<Psbt> {
  const { from, to, value } = payment
  const fields = keyFields(from, publicKey)
  const [available, feeRate] = await Promise.all([
    esplora.getCoins(from.address),
    payment.feeRate ?? esplora.getFeeRate(),
  ])
  const { coins, change } = selectCoins(available, { from, to, value, feeRate })

  const psbt = new Psbt()
  for (const coin of coins) {
    // An understated coin would turn the difference into a fee, so each is checked at its source.
    const source = Transaction.fromHex(await esplora.getTransactionHex(coin.txid))
    const output = source.outs[coin.vout]
    if (
      source.getId() !== coin.txid ||
      output?.value !== coin.value ||
      output.script.join() !== from.script.join()
    )
      throw new LatchkeyError('RPC_ERROR', `Esplora misreported the coin ${coin.txid}:${coin.vout}`)
    psbt.addInput({
      hash: coin.txid,
      index: coin.vout,
      sequence: replaceable,
      ...fields,
      ...(from.type !== 'p2pkh' && { witnessUtxo: output }),
      // Hardware wallets ask for it, except with Taproot, whose signatures cover every amount.
      ...(from.type !== 'p2tr' && { nonWitnessUtxo: source.toBuffer() }),
    })
  }
  psbt.addOutput({ script: to.script, value })
  if (change) psbt.addOutput({ script: from.script, value: change })
  return psbt
}
