import { keccak_256 } from '@noble/hashes/sha3.js'
import { bytesToHex, hexToBytes, utf8ToBytes } from '@noble/hashes/utils.js'
import type { Hex } from '../../contracts/transactions.ts'

/** A word, dynamic bytes, a dynamic array or a dynamic tuple. Addresses and hashes are words. */
export type AbiValue = bigint | Uint8Array | readonly AbiValue[] | { tuple: readonly AbiValue[] }

const toWord = (value: bigint | number): string => value.toString(16).padStart(64, '0')

export const keccakText = (text: string): string => bytesToHex(keccak_256(utf8ToBytes(text)))

export const selector = (signature: string): Hex => `0x${keccakText(signature).slice(0, 8)}`

export const toQuantity = (value: bigint): Hex => `0x${value.toString(16)}`

/** Hex without a prefix. */
export function encode(values: readonly AbiValue[]): string {
  let head = ''
  let tail = ''
  for (const value of values) {
    if (typeof value === 'bigint') {
      if (value >> 256n) throw new RangeError('Not a uint256')
      head += toWord(value)
      continue
    }
    head += toWord(values.length * 32 + tail.length / 2)
    if ('tuple' in value) {
      tail += encode(value.tuple)
      continue
    }
    tail += toWord(value.length)
    tail +=
      value instanceof Uint8Array
        ? bytesToHex(value).padEnd(Math.ceil(value.length / 32) * 64, '0')
        : encode(value)
  }
  return head + tail
}

export const encodeCall = (signature: string, ...values: AbiValue[]): Hex =>
  `${selector(signature)}${encode(values)}`

/** Reads the fields of encoded data by position. Each method throws when the data is too short. */
export interface AbiReader {
  word(index: number): bigint
  address(index: number): string
  bytes(index: number): Uint8Array
  text(index: number): string
  /** What the offset at `index` points to: a dynamic tuple, or an array with its length first. */
  tuple(index: number): AbiReader
  skip(words: number): AbiReader
}

export function decode(data: string): AbiReader {
  const hex = data.replace(/^0x/, '')
  function take(start: number, length: number): string {
    if ((start + length) * 2 > hex.length) throw new RangeError('The data is too short')
    return hex.slice(start * 2, (start + length) * 2)
  }
  const wordAt = (offset: number): bigint => BigInt(`0x${take(offset, 32)}`)
  function bytes(index: number): Uint8Array {
    const start = Number(wordAt(index * 32))
    return hexToBytes(take(start + 32, Number(wordAt(start))))
  }
  return {
    bytes,
    tuple: (index) => decode(hex.slice(Number(wordAt(index * 32)) * 2)),
    skip: (words) => decode(hex.slice(words * 64)),
    word: (index) => wordAt(index * 32),
    address: (index) => `0x${take(index * 32 + 12, 20)}`,
    text: (index) => new TextDecoder().decode(bytes(index)),
  }
}
