import { LatchkeyError, type Network } from '@latchkey/core'
import { address as addresses } from 'bitcoinjs-lib'
import { type AddressFormat, formatOf } from '../networks.ts'

export interface ParsedAddress {
  /** Trimmed, and in lower case if it is bech32. */
  address: string
  type: 'p2pkh' | 'p2sh' | 'p2wpkh' | 'p2wsh' | 'p2tr'
  script: Uint8Array
}

const prefixes: Readonly<Record<AddressFormat, { bech32: string; p2pkh: number; p2sh: number }>> = {
  mainnet: { bech32: 'bc', p2pkh: 0x00, p2sh: 0x05 },
  testnet: { bech32: 'tb', p2pkh: 0x6f, p2sh: 0xc4 },
  regtest: { bech32: 'bcrt', p2pkh: 0x6f, p2sh: 0xc4 },
}

// Coins sent to a witness version that has no rules yet can be taken by anyone.
const witnessTypes: Readonly<Record<string, ParsedAddress['type']>> = {
  '0:20': 'p2wpkh',
  '0:32': 'p2wsh',
  '1:32': 'p2tr',
}

function attempt<T>(decode: () => T): T | undefined {
  try {
    return decode()
  } catch {
    return undefined
  }
}

// The library's `toOutputScript` would need an elliptic-curve package, for Taproot alone.
function decode(text: string, format: AddressFormat): ParsedAddress | undefined {
  const prefix = prefixes[format]
  const witness = attempt(() => addresses.fromBech32(text))
  if (witness) {
    const { version, data } = witness
    const type = witnessTypes[`${version}:${data.length}`]
    if (!type || witness.prefix !== prefix.bech32) return undefined
    const script = Uint8Array.of(version && 0x50 + version, data.length, ...data)
    return { address: text.toLowerCase(), type, script }
  }
  const { version, hash = [] } = attempt(() => addresses.fromBase58Check(text)) ?? {}
  if (version === prefix.p2pkh)
    return {
      address: text,
      type: 'p2pkh',
      script: Uint8Array.of(0x76, 0xa9, 20, ...hash, 0x88, 0xac),
    }
  if (version === prefix.p2sh)
    return { address: text, type: 'p2sh', script: Uint8Array.of(0xa9, 20, ...hash, 0x87) }
  return undefined
}

const formats = Object.keys(prefixes) as AddressFormat[]

/** `undefined` for what is no address in that format, or in any when none is given. */
export function decodeAddress(input: unknown, format?: AddressFormat): ParsedAddress | undefined {
  const text = typeof input === 'string' ? input.trim() : ''
  if (text.length > 90) return undefined
  return (format ? [format] : formats).map((one) => decode(text, one)).find(Boolean)
}

export function parseAddress(input: unknown, network: Network): ParsedAddress {
  const parsed = decodeAddress(input, formatOf(network))
  if (parsed) return parsed
  const other = formats.find((format) => decodeAddress(input, format))
  throw new LatchkeyError(
    'INVALID_ADDRESS',
    other
      ? `That is a ${other} address, and this is ${network.name}`
      : 'That is not a Bitcoin address, or its checksum is wrong',
  )
}

/** The least that nodes relay to such an address. */
export function dustLimit({ type }: ParsedAddress): bigint {
  return { p2pkh: 546n, p2sh: 540n, p2wpkh: 294n, p2wsh: 330n, p2tr: 330n }[type]
}
