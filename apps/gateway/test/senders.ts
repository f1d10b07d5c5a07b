import { evmAccount } from '@latchkey/devnet/evm-wallet'
import { deploySafe } from '@latchkey/devnet/safe'
import {
  delegated,
  deriveSmartAccount,
  encodeCalls,
  readNonce,
  signOperation,
} from '@latchkey/frame/site/smart'
import { createWalletClient, encodeFunctionData, http, toHex } from 'viem'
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
  const account = deriveSmartAccount(key.address, delegated.version)
  const payer = evmAccount(9)
  const relayer = createWalletClient({ account: payer, chain: chain.network, transport: http() })
  const contractAddress = account.implementation
  const authorization = await relayer.signAuthorization({ account: key, contractAddress })
  await relayer.sendTransactionSync({
    to: payer.address,
    authorizationList: [authorization],
    gas: 100_000n,
  })
  const { address } = key
  const sign = (operation) => signOperation(key, account, chain.network.id, operation)
  return { address, send: (...calls) => bundle(chain, address, calls, sign, { maxFeePerGas: 0n }) }
}

/** A 2-of-2 Safe with 10 ether. One of its owners pays for each execution. */
export async function safeSender(chain) {
  const { address, provider, execute } = await deploySafe(chain)
  async function send({ value = 0n, ...call }) {
    const params = [{ ...call, value: toHex(value) }]
    return execute(await provider.request({ method: 'eth_sendTransaction', params }))
  }
  return { address, send }
}
