import { secp256k1 } from '@noble/curves/secp256k1.js'
import { sha256 } from '@noble/hashes/sha2.js'
import { hex, utf8 } from '@scure/base'
import { p2pkh, p2sh, p2tr, p2wpkh } from '@scure/btc-signer'
import { type BitcoinNetworkName, bitcoinNetworks } from './networks.ts'

export type AddressType = 'p2wpkh' | 'p2sh' | 'p2tr' | 'p2pkh'

/** A test key. It is public, so never send it real funds. */
export interface BitcoinKey {
  address: string
  type: AddressType
  purpose: 'payment' | 'ordinals'
  /** Compressed, in hex. */
  publicKey: string
  secretKey: Uint8Array
  /** What a PSBT input needs to spend from the address. */
  spend: { script: Uint8Array; redeemScript?: Uint8Array; tapInternalKey?: Uint8Array }
}

/** Which test key to derive. */
export interface BitcoinKeyOptions {
  index?: number
  purpose?: BitcoinKey['purpose']
  /** `p2sh` wraps P2WPKH. Default: `p2wpkh` for payment, `p2tr` for ordinals. */
  type?: AddressType | undefined
  network?: BitcoinNetworkName
}

/** A key that anyone can derive; never use it elsewhere. */
export function bitcoinKey(options: BitcoinKeyOptions = {}): BitcoinKey {
  const { index = 0, purpose = 'payment', network = 'regtest' } = options
  const { type = purpose === 'payment' ? 'p2wpkh' : 'p2tr' } = options
  const { format } = bitcoinNetworks[network]
  const secretKey = sha256(utf8.decode(`latchkey devnet bitcoin ${purpose} ${index}`))
  const publicKey = secp256k1.getPublicKey(secretKey)
  const { address, ...spend } = {
    p2wpkh: () => p2wpkh(publicKey, format),
    p2sh: () => p2sh(p2wpkh(publicKey, format), format),
    p2tr: () => p2tr(publicKey.slice(1), undefined, format),
    p2pkh: () => p2pkh(publicKey, format),
  }[type]()
  return { address, type, purpose, secretKey, spend, publicKey: hex.encode(publicKey) }
}
