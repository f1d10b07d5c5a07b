import {
  concat,
  decodeAbiParameters,
  decodeFunctionData,
  encodeAbiParameters,
  encodeFunctionData,
  getContractAddress,
  type Hex,
  hashTypedData,
  type PrivateKeyAccount,
  pad,
  parseAbi,
  parseAbiParameters,
  zeroHash,
} from 'viem'
import { toPackedUserOperation, type UserOperation } from 'viem/account-abstraction'
import { type Contracts, delegated, versions } from './versions.ts'

export interface SmartAccount extends Pick<Contracts, 'entryPoint' | 'implementation'> {
  version: string
  owner: Hex
  address: Hex
  /** A delegated account has none. */
  factory?: Hex | undefined
  /** The call to `factory` that deploys it. */
  factoryData?: Hex | undefined
}

/** Whether it is the plain address itself, by EIP-7702. */
export const isDelegated = ({ version }: SmartAccount): boolean => version === delegated.version

export interface Execution {
  to: Hex
  value: bigint
  data: Hex
}

const abi = parseAbi([
  'function initialize(address owner, string[] keyIds, uint256[] xs, uint256[] ys)',
  'function deploy(bytes code, bytes32 salt)',
  'function execute(bytes32 mode, bytes executions)',
])
const executions = parseAbiParameters('(address to, uint256 value, bytes data)[]')
/** ERC-7579: a batch that reverts as a whole. */
const batchMode = pad('0x01', { dir: 'right' })

/** Needs no node: the address follows from the owner and the version, on every chain. */
export function deriveSmartAccount(owner: Hex, version: string): SmartAccount {
  if (version === delegated.version) return { ...delegated, owner, address: owner }
  if (!Object.hasOwn(versions, version)) throw new Error(`Unknown smart account version ${version}`)
  const { proxyCode, ...contracts } = versions[version] as Contracts
  const setUp = encodeFunctionData({ abi, functionName: 'initialize', args: [owner, [], [], []] })
  const bytecode = concat([
    proxyCode,
    encodeAbiParameters(parseAbiParameters('address, bytes'), [contracts.implementation, setUp]),
  ])
  return {
    ...contracts,
    version,
    owner,
    address: getContractAddress({
      opcode: 'CREATE2',
      from: contracts.factory,
      salt: zeroHash,
      bytecode,
    }),
    factoryData: encodeFunctionData({ abi, functionName: 'deploy', args: [bytecode, zeroHash] }),
  }
}

export function encodeCalls(calls: readonly Execution[]): Hex {
  const args = [batchMode, encodeAbiParameters(executions, [calls])] as const
  return encodeFunctionData({ abi, functionName: 'execute', args })
}

/** `undefined` for anything but the very bytes that `encodeCalls` makes. */
export function decodeCalls(data: Hex): readonly Execution[] | undefined {
  try {
    const [calls] = decodeAbiParameters(
      executions,
      decodeFunctionData({ abi, data }).args[1] as Hex,
    )
    return encodeCalls(calls).toLowerCase() === data.toLowerCase() ? calls : undefined
  } catch {
    return undefined
  }
}

/** The most that an operation can cost whoever pays for it. */
export function maxCost(operation: UserOperation<'0.7'>): bigint {
  const { callGasLimit, verificationGasLimit, preVerificationGas, maxFeePerGas } = operation
  const { paymasterVerificationGasLimit = 0n, paymasterPostOpGasLimit = 0n } = operation
  const paymaster = paymasterVerificationGasLimit + paymasterPostOpGasLimit
  return (callGasLimit + verificationGasLimit + preVerificationGas + paymaster) * maxFeePerGas
}

/** What the account's key signs for an operation. */
export function operationDigest(
  account: SmartAccount,
  chainId: number,
  operation: UserOperation<'0.7'>,
): Hex {
  const { address, entryPoint } = account
  const name = isDelegated(account) ? 'EIP7702StatelessDeleGator' : 'HybridDeleGator'
  return hashTypedData({
    domain: { name, version: '1', chainId, verifyingContract: address },
    types: {
      PackedUserOperation: [
        { name: 'sender', type: 'address' },
        { name: 'nonce', type: 'uint256' },
        { name: 'initCode', type: 'bytes' },
        { name: 'callData', type: 'bytes' },
        { name: 'accountGasLimits', type: 'bytes32' },
        { name: 'preVerificationGas', type: 'uint256' },
        { name: 'gasFees', type: 'bytes32' },
        { name: 'paymasterAndData', type: 'bytes' },
        { name: 'entryPoint', type: 'address' },
      ],
    },
    primaryType: 'PackedUserOperation',
    message: { ...toPackedUserOperation(operation), entryPoint },
  })
}

export function signOperation(
  signer: PrivateKeyAccount,
  ...subject: Parameters<typeof operationDigest>
): Promise<Hex> {
  return signer.sign({ hash: operationDigest(...subject) })
}
