import { LatchkeyError } from '@latchkey/core'

const signatureSize = 64
const keySize = 32

/** How many sign, and where their keys and their signatures start. */
function layoutOf(wire: Uint8Array): { count: number; keys: number; signatures: number } {
  // Version 1 starts with its message, whose keys follow 42 fixed bytes, and ends in its signatures.
  if (wire[0] === 0x81) {
    const count = wire[1] ?? 0
    return { count, keys: 42, signatures: wire.length - count * signatureSize }
  }
  // A transaction of 1,232 bytes holds under 128 signatures or keys, so each count is one byte.
  const count = wire[0] ?? 0
  const message = 1 + count * signatureSize
  const versioned = (wire[message] ?? 0) >= 0x80
  return { count, keys: message + Number(versioned) + 4, signatures: 1 }
}

/** Puts a signature in its signer's slot, for wallets that send back the signature alone. */
export function withSignature(
  wire: Uint8Array,
  publicKey: ArrayLike<number>,
  signature: Uint8Array,
): Uint8Array {
  const { count, keys, signatures } = layoutOf(wire)
  const wanted = Array.from(publicKey).join()
  for (let slot = 0; slot < count && signature.length === signatureSize; slot++) {
    if (wire.subarray(keys + slot * keySize, keys + (slot + 1) * keySize).join() !== wanted)
      continue
    const signed = Uint8Array.from(wire)
    signed.set(signature, signatures + slot * signatureSize)
    return signed
  }
  throw new LatchkeyError('WALLET_ERROR', 'The wallet’s signature does not fit the transaction')
}
