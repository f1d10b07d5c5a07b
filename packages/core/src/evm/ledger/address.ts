import { refusal } from '../../base/refusal.ts'
import type { Network } from '../../contracts/network.ts'
import { keccakText } from './abi.ts'

/** EIP-55. */
export function toChecksum(address: string): string {
  const digits = address.slice(2).toLowerCase()
  const hash = keccakText(digits)
  return `0x${digits.replace(/[a-f]/g, (letter, at) => (hash.charAt(at) > '7' ? letter.toUpperCase() : letter))}`
}

export function parseAddress(text: string, network: Network): string {
  const digits = /^0x([\da-f]{40})$/i.exec(text.trim())?.[1]
  if (!digits) throw refusal('INVALID_ADDRESS', 'addressFormat', { network: network.name })
  const address = toChecksum(`0x${digits}`)
  // An address in one case carries no checksum.
  if (/[a-f]/.test(digits) && /[A-F]/.test(digits) && address !== `0x${digits}`)
    throw refusal('INVALID_ADDRESS', 'addressChecksum')
  return address
}
