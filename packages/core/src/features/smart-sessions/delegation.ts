import { keccak_256 } from '@noble/hashes/sha3.js'
import { bytesToHex, hexToBytes } from '@noble/hashes/utils.js'
import type { Hex } from '../../contracts/transactions.ts'
import { encode, keccakText, selector } from '../../evm/ledger/abi.ts'
import { type Caveat, delegationManager, toCaveats } from './caveats.ts'
import type { Grant } from './types.ts'

/** One permission, in the form that the account signs and the chain checks. */
export interface Delegation {
  /** Names it on chain. */
  hash: bigint
  /** The EIP-712 hash to sign. */
  digest: Hex
  /** The ERC-7710 permission context. */
  toContext(signature: string): Hex
  /** The call by which the account revokes it. */
  revocation: { to: Hex; data: Hex }
}

const caveatType = 'Caveat(address enforcer,bytes terms)'
const delegationType = `Delegation(address delegate,address delegator,bytes32 authority,Caveat[] caveats,uint256 salt)${caveatType}`
const domainType =
  'EIP712Domain(string name,string version,uint256 chainId,address verifyingContract)'
const disable = 'disableDelegation((address,address,bytes32,(address,bytes,bytes)[],uint256,bytes))'
/** Marks a delegation by the account itself, as opposed to one passed on. */
const rootAuthority = 2n ** 256n - 1n

const keccak = (hex: string): bigint => BigInt(`0x${bytesToHex(keccak_256(hexToBytes(hex)))}`)
const hashText = (text: string): bigint => BigInt(`0x${keccakText(text)}`)
const hashWords = (...words: bigint[]): bigint => keccak(encode(words))
const size = (hex: string): bigint => BigInt(hex.length / 2)

/** An ABI array of tuples that are already encoded. */
function encodeList(items: readonly string[]): string {
  const offsets = items.map(
    (_, at) => BigInt(items.length * 32) + size(items.slice(0, at).join('')),
  )
  return encode([BigInt(items.length), ...offsets]) + items.join('')
}

function toDelegation(grant: Grant, caveats: readonly Caveat[]): Delegation {
  const head = [BigInt(grant.signer.data.address), BigInt(grant.address), rootAuthority]
  const salt = BigInt(grant.pci)
  const caveatHashes = caveats.map(([enforcer, terms]) =>
    hashWords(hashText(caveatType), BigInt(enforcer), keccak(terms)),
  )
  const hash = hashWords(hashText(delegationType), ...head, hashWords(...caveatHashes), salt)
  const domain = hashWords(
    ...[domainType, 'DelegationManager', '1'].map(hashText),
    BigInt(grant.chainId),
    BigInt(delegationManager),
  )

  function encodeTuple(signature: string): string {
    const list = encodeList(
      caveats.map(([enforcer, terms]) =>
        encode([BigInt(enforcer), hexToBytes(terms), new Uint8Array()]),
      ),
    )
    const signed = encode([hexToBytes(signature.slice(2))]).slice(64)
    return encode([...head, 192n, salt, 192n + size(list)]) + list + signed
  }

  return {
    hash,
    digest: `0x${encode([keccak(`1901${encode([domain, hash])}`)])}`,
    toContext: (signature) => `0x${encode([32n])}${encodeList([encodeTuple(signature)])}`,
    revocation: {
      to: delegationManager,
      data: `${selector(disable)}${encode([32n])}${encodeTuple('0x')}`,
    },
  }
}

/** One delegation for each permission, since a delegation's limits all apply to every call. */
export function toDelegations(grant: Grant): Delegation[] {
  return grant.permissions.map((one) => toDelegation(grant, toCaveats(one, grant.expiry)))
}
