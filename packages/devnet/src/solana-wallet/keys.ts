import { ed25519 } from '@noble/curves/ed25519.js'
import { sha256 } from '@noble/hashes/sha2.js'
import { type Address, getAddressDecoder } from '@solana/kit'

/** A test key. It is public, so never send it real funds. */
export interface SolanaKey {
  address: Address
  publicKey: Uint8Array
  /** The 32-byte Ed25519 seed. */
  secretKey: Uint8Array
}

/** A key that anyone can derive; never use it elsewhere. The first ten start with 100 SOL. */
export function solanaKey(index: number): SolanaKey {
  const secretKey = sha256(new TextEncoder().encode(`latchkey devnet solana ${index}`))
  const publicKey = ed25519.getPublicKey(secretKey)
  return { address: getAddressDecoder().decode(publicKey), publicKey, secretKey }
}
