import { encode, selector } from '../../evm/ledger/abi.ts'
import type { Permission } from './types.ts'

/** The Delegation Framework 1.3.0, at the same addresses on every chain that has it. */
export const delegationManager = '0xdb9B1e94B5b69Df7e401DDbedE43491141047dB3'

export const enforcers = {
  allowedCalldata: '0xc2b0d624c1c4319760C96503BA27C347F3260f55',
  allowedMethods: '0x2c21fD0Cb9DC8445CB3fb0DC5E7Bb0Aca01842B5',
  allowedTargets: '0x7F20f61b1f09b08D970938F6fa563634d65c4EeB',
  erc20Amount: '0xf100b0819427117EcF76Ed94B358B1A5b5C6D2Fc',
  exactCalldata: '0x99F2e9bF15ce5eC84685604836F71aB835DBBdED',
  nativeAmount: '0xF71af580b9c3078fbc2BBF16FbB8EEd82b330320',
  timestamp: '0x1046bb45C8d673d4ea75321280DB34899413c069',
  valueAtMost: '0x92Bf12322527cAA612fd31a0e810472BBB106A8F',
} as const

/** A limit that the chain checks on every use. `terms` is hex without a prefix. */
export type Caveat = readonly [enforcer: string, terms: string]

const words = (...values: (string | number)[]): string => encode(values.map(BigInt))

function limitsOf({ type, data }: Permission): (Caveat | false)[] {
  switch (type) {
    case 'native-token-transfer':
      return [
        [enforcers.exactCalldata, ''],
        [enforcers.nativeAmount, words(data.allowance)],
        !!data.to && [enforcers.allowedTargets, data.to.slice(2)],
      ]
    case 'erc20-token-transfer':
      return [
        [enforcers.valueAtMost, words(0)],
        [enforcers.erc20Amount, data.address.slice(2) + words(data.allowance)],
        // The recipient is the word after the four bytes of the selector.
        !!data.to && [enforcers.allowedCalldata, words(4, data.to)],
      ]
    case 'contract-call':
      return [
        [enforcers.allowedTargets, data.address.slice(2)],
        [enforcers.allowedMethods, data.functions.map((one) => selector(one).slice(2)).join('')],
        [enforcers.nativeAmount, words(data.allowance ?? 0)],
      ]
  }
}

/** Revoking rebuilds a delegation from these, so what a permission maps to can never change. */
export function toCaveats(permission: Permission, expiry: number): Caveat[] {
  // The word's upper half is the start, where zero means at once.
  return [[enforcers.timestamp, words(expiry)], ...limitsOf(permission).filter((one) => !!one)]
}
