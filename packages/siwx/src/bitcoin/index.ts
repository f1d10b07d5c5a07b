import { LatchkeyError } from '@latchkey/core'
import { base64 } from '@scure/base'
import { refuse } from '../refuse.ts'
import type { SiwxVerifier } from '../verify.ts'
import { decodeAddress, type Output } from './address.ts'
import { checkBip322 } from './bip322.ts'
import { isCompactSignature, verifyEcdsa } from './ecdsa.ts'
import { unsupported } from './script.ts'

/** The options of `bitcoinVerifier`. */
export interface BitcoinVerifierOptions {
  /**
   * Accepts a signature made through a time-locked branch of a script. Off by default: such a key,
   * an heir's for example, may have no say over the coins yet.
   */
  allowTimeLocks?: boolean | undefined
}

const usesMainnetAddresses: Record<string, boolean> = {
  'bip122:000000000019d6689c085ae165831e93': true,
  'bip122:000000000933ea01ad0ee984209779ba': false,
  'bip122:00000000da84f2bafbbc53dee25a72ae': false,
  'bip122:00000008819873e925422c1ff0f99f7c': false,
  'bip122:0f9188f13cb7b2c71f2a335e3a4fc328': false,
}

/** Verifies base64 signatures offline: Bitcoin's ECDSA messages, and BIP-322 simple and full. */
export function bitcoinVerifier(options: BitcoinVerifierOptions = {}): SiwxVerifier {
  const signs = (output: Output, message: string, signature: string): boolean => {
    // Later revisions of BIP-322 put the variant's name in front.
    const variant = /^(smp|ful|pof)/.exec(signature)?.[0]
    const bytes = base64.decode(signature.slice(variant?.length))
    if (isCompactSignature(bytes)) return verifyEcdsa(output, message, bytes)
    const { timeLocked } = checkBip322(output, message, bytes, variant)
    if (timeLocked && !options.allowTimeLocks) unsupported('a time lock')
    return true
  }
  return {
    namespace: 'bip122',
    async verify({ address, message, signature, chainId }): Promise<boolean> {
      try {
        const output = decodeAddress(address)
        if (!output) return false
        if (usesMainnetAddresses[chainId] === !output.mainnet)
          refuse('SIWX_WRONG_CHAIN', `The address does not belong to ${chainId}`)
        return signs(output, message, signature)
      } catch (error) {
        if (error instanceof LatchkeyError) throw error
        // All input is the signer's, so whatever fails to decode is a bad signature.
        return false
      }
    },
  }
}
