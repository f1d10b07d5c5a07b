import { addressKey } from '../base/labels.ts'
import type { Call } from '../contracts/calls.ts'
import { keccakText } from '../evm/ledger/abi.ts'

/** For a transaction that cannot be compared with another, such as Solana's wire bytes. */
export const opaque = 'opaque'

/** A short fingerprint of what a request does. */
export function intentOf(...parts: unknown[]): string {
  const write = (_: string, value: unknown): unknown =>
    typeof value === 'bigint' ? `${value}` : typeof value === 'string' ? addressKey(value) : value
  return keccakText(JSON.stringify(parts, write)).slice(0, 16)
}

/** The same whether it is sent alone, in a batch or, without data, from Send. */
export const intentOfCall = ({
  to,
  value = 0n,
  data = '0x',
}: Omit<Call, 'to'> & { to?: string | undefined }): string => intentOf(to, value, data)
