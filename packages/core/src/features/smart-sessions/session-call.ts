import { hexToBytes } from '@noble/hashes/utils.js'
import { LatchkeyError } from '../../base/error.ts'
import { type Call, checkCalls } from '../../contracts/calls.ts'
import type { Hex } from '../../contracts/transactions.ts'
import { encode, encodeCall, selector } from '../../evm/ledger/abi.ts'
import type { Permission, SmartSession } from './types.ts'

const same = (one: string, other: string): boolean => BigInt(one) === BigInt(other)

function covers({ type, data: terms }: Permission, { to, data = '0x' }: Call): boolean {
  const calls = (signature: string): boolean => data.toLowerCase().startsWith(selector(signature))
  if (type === 'native-token-transfer') return data === '0x' && same(terms.to ?? to, to)
  if (!same(terms.address, to)) return false
  if (type === 'contract-call') return terms.functions.some(calls)
  if (!calls('transfer(address,uint256)') || data.length !== 138) return false
  return !terms.to || same(terms.to, `0x${data.slice(10, 74)}`)
}

/**
 * Wraps a call of the account as a transaction for the session's signer to send, and pay the gas
 * of. It needs no client, so it works on a server. The chain checks the amount and the time.
 *
 * @example
 * await signerClient.sendTransaction(sessionCall(session, { to: shop, value: price }))
 */
export function sessionCall(session: SmartSession, call: Call): { to: Hex; data: Hex } {
  checkCalls([call])
  const context = session.contexts[session.permissions.findIndex((one) => covers(one, call))]
  if (!context)
    throw new LatchkeyError('INVALID_INPUT', 'No permission of this session covers the call')
  const { to, value = 0n, data = '0x' } = call
  return {
    to: session.delegationManager as Hex,
    data: encodeCall(
      'redeemDelegations(bytes[],bytes32[],bytes[])',
      [hexToBytes(context.slice(2))],
      [0n],
      [hexToBytes(to.slice(2) + encode([value]) + data.slice(2))],
    ),
  }
}
