import { createRequire } from 'node:module'
import { evmAccount } from '@latchkey/devnet/evm-wallet'
import {
  deriveSmartAccount,
  encodeCalls,
  readNonce,
  signOperation,
} from '@latchkey/frame/site/smart'
import {
  concat,
  createWalletClient,
  encodeAbiParameters,
  encodeFunctionData,
  http,
  toHex,
} from 'viem'
import {
  entryPoint07Abi,
  entryPoint07Address,
  toPackedUserOperation,
} from 'viem/account-abstraction'

// Each kind of account sends calls its own way. `send` gives the hash of the last transaction.

export function plainSender(chain, index: number) {
  const { address } = evmAccount(index)
  async function send(...calls) {
    await chain.rpc('anvil_impersonateAccount', [address])
    let receipt = null
    for (const { value = 0n, ...call } of calls)
      receipt = await chain.rpc('eth_sendTransactionSync', [
        { from: address, ...call, value: toHex(value), gas: '0x100000' },
      ])
    return receipt.transactionHash
  }
  return { address, send }
}

async function bundle(chain, sender, calls, sign, fields) {
  const operation = {
    sender,
    nonce: await readNonce(chain.rpc, { address: sender, entryPoint: entryPoint07Address }),
    callData: encodeCalls(calls.map((call) => ({ value: 0n, data: '0x', ...call }))),
    callGasLimit: 500_000n,
    verificationGasLimit: 500_000n,
    preVerificationGas: 0n,
    maxPriorityFeePerGas: fields.maxFeePerGas,
    signature: '0x',
    ...fields,
  }
  const packed = toPackedUserOperation({ ...operation, signature: await sign(operation) })
  const from = evmAccount(9).address
  const data = encodeFunctionData({
    abi: entryPoint07Abi,
    functionName: 'handleOps',
    args: [[packed], from],
  })
  const receipt = await chain.rpc('eth_sendTransactionSync', [
    { from, to: entryPoint07Address, data, gas: '0x200000' },
  ])
  if (receipt.status !== '0x1') throw new Error('The EntryPoint refused the operation')
  return receipt.transactionHash
}

/** It pays for its own operations, the first of which deploys it. */
export function hybridSender(chain, index: number) {
  const owner = evmAccount(index)
  const account = deriveSmartAccount(owner.address, 'hybrid-1.3.0')
  const { address, factory, factoryData } = account
  const sign = (operation) => signOperation(owner, account, chain.network.id, operation)
  async function send(...calls) {
    const isNew = (await chain.rpc('eth_getCode', [address, 'latest'])) === '0x'
    const fields = { maxFeePerGas: 10n ** 9n, ...(isNew && { factory, factoryData }) }
    return bundle(chain, address, calls, sign, fields)
  }
  return { address, send }
}

/** A key's own address, delegated under EIP-7702. Somebody else pays for it. */
export async function delegatedSender(chain, index: number) {
  const key = evmAccount(index)
  const require = createRequire(import.meta.resolve('@latchkey/devnet/bundler'))
  const manager = '0xdb9B1e94B5b69Df7e401DDbedE43491141047dB3'
  const data = concat([
    require('@metamask/delegation-abis/bytecode').EIP7702StatelessDeleGator,
    encodeAbiParameters([{ type: 'address' }, { type: 'address' }], [manager, entryPoint07Address]),
  ])
  const account = evmAccount(9)
  const { contractAddress } = await chain.rpc('eth_sendTransactionSync', [
    { from: account.address, data },
  ])
  const relayer = createWalletClient({ account, chain: chain.network, transport: http() })
  const authorization = await relayer.signAuthorization({ account: key, contractAddress })
  await relayer.sendTransactionSync({
    to: account.address,
    authorizationList: [authorization],
    gas: 100_000n,
  })
  const signer = {
    signTypedData: (typed) =>
      key.signTypedData({
        ...typed,
        domain: { ...typed.domain, name: 'EIP7702StatelessDeleGator' },
      }),
  }
  const { address } = key
  const sign = (operation) =>
    signOperation(signer, { address, entryPoint: entryPoint07Address }, chain.network.id, operation)
  return { address, send: (...calls) => bundle(chain, address, calls, sign, { maxFeePerGas: 0n }) }
}
