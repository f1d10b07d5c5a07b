import { LatchkeyError } from '@latchkey/core'
import { Psbt } from 'bitcoinjs-lib'
import { decodeAddress } from './address.ts'

/** A PSBT with one output and no inputs, for a wallet that adds its own coins, fee and change. */
export function transferTemplate(to: string, value: bigint): Uint8Array {
  const script = decodeAddress(to)?.script
  if (!script) throw new LatchkeyError('INVALID_ADDRESS', 'That is not a Bitcoin address')
  return new Psbt().addOutput({ script, value }).toBuffer()
}
