// Loaded on first use: these bring in most of viem.
import {
  type ContractCall,
  type Eip1193Provider,
  type EvmTransactionRequest,
  LatchkeyError,
  type Network,
  type RequestScope,
  type RpcRequest,
  type TypedData,
} from '@latchkey/core'
import { abortError } from '@latchkey/core/adapter'
import { switchEvmChain, toEvmError } from '@latchkey/core/evm'
import type { Address } from 'viem'
import type { Config, Connector } from 'wagmi'
import {
  switchChain,
  estimateGas as wagmiEstimateGas,
  sendTransaction as wagmiSendTransaction,
  signMessage as wagmiSignMessage,
  signTypedData as wagmiSignTypedData,
  writeContract as wagmiWriteContract,
} from 'wagmi/actions'
import { reportChange } from './internals.ts'

interface Wallet {
  config: Config
  connector: Connector
}

/** Also the last check before the wallet is asked: the request may have been cancelled while this loaded. */
function signer(
  { connector }: Wallet,
  { address, signal }: RequestScope,
): { connector: Connector; account: Address } {
  if (signal.aborted) throw abortError(signal)
  return { connector, account: address as Address }
}

/** Asks the wallet itself, since some change network without an event. */
async function confirmChain({ connector }: Wallet, { network }: RequestScope): Promise<number> {
  const chainId = await connector.getChainId()
  if (chainId === Number(network.id)) return chainId
  reportChange(connector, { chainId })
  throw new LatchkeyError(
    'WRONG_NETWORK',
    `The wallet has left ${network.name}. Check and try again.`,
  )
}

async function switchNetwork(
  { config, connector }: Wallet,
  params: { network: Network; signal: AbortSignal },
): Promise<void> {
  const chainId = Number(params.network.id)
  if (connector.type !== 'injected') return void (await switchChain(config, { connector, chainId }))
  // wagmi's own switch waits for ever on a wallet that says yes and stays put.
  await switchEvmChain((await connector.getProvider()) as Eip1193Provider, params)
  reportChange(connector, { chainId })
}

function signMessage(wallet: Wallet, params: RequestScope & { message: string }): Promise<string> {
  return wagmiSignMessage(wallet.config, { ...signer(wallet, params), message: params.message })
}

function signTypedData(
  wallet: Wallet,
  params: RequestScope & { typedData: TypedData },
): Promise<string> {
  return wagmiSignTypedData(wallet.config, {
    ...params.typedData,
    ...signer(wallet, params),
  } as never)
}

/** viem takes an empty receiver for a deployment, and the value would be lost. */
function checkReceiver(address: string | undefined): void {
  if (!address) throw new LatchkeyError('INVALID_ADDRESS', 'The address to send to is missing')
}

/** Runs a wagmi action that spends, and marks a failure from before the wallet was asked as `unsent`. */
async function spend(
  wallet: Wallet,
  scope: RequestScope,
  action: (from: object) => Promise<string>,
): Promise<string> {
  const { connector } = wallet
  let asked = false
  // With no chain named, the provider is not the one that is watched for the app's own hooks.
  async function getProvider(): Promise<Pick<Eip1193Provider, 'request'>> {
    const provider = (await connector.getProvider()) as Eip1193Provider
    return {
      request(call) {
        if (/_send/.test(call.method)) {
          if (scope.signal.aborted) throw abortError(scope.signal)
          asked = true
        }
        return provider.request(call)
      },
    }
  }
  try {
    const chainId = await confirmChain(wallet, scope)
    const { account } = signer(wallet, scope)
    // A connector with a client of its own asks the wallet out of sight.
    asked = !!connector.getClient
    return await action({ account, chainId, connector: { ...connector, getProvider } })
  } catch (error) {
    throw asked ? error : Object.assign(toEvmError(error), { unsent: true })
  }
}

async function sendTransaction(
  wallet: Wallet,
  params: RequestScope & { request: EvmTransactionRequest },
): Promise<string> {
  const { request } = params
  const { to, data = '0x' } = request
  if (!(/^0x[\da-f]*$/i.test(data) && data.length % 2 === 0))
    throw new LatchkeyError('INVALID_INPUT', '`data` is whole bytes in hex, starting with 0x')
  if (to !== undefined || data === '0x') checkReceiver(to)
  return spend(wallet, params, (from) =>
    wagmiSendTransaction(wallet.config, { ...request, ...from } as never),
  )
}

async function writeContract(
  wallet: Wallet,
  params: RequestScope & { call: ContractCall },
): Promise<string> {
  checkReceiver(params.call.address)
  return spend(wallet, params, (from) =>
    wagmiWriteContract(wallet.config, { ...params.call, ...from } as never),
  )
}

function estimateGas(
  wallet: Wallet,
  params: RequestScope & { request: EvmTransactionRequest },
): Promise<bigint> {
  const chainId = Number(params.network.id)
  return wagmiEstimateGas(wallet.config, {
    ...params.request,
    ...signer(wallet, params),
    chainId,
  } as never)
}

async function request(
  wallet: Wallet,
  params: RequestScope & { request: RpcRequest },
): Promise<unknown> {
  const provider = (await signer(wallet, params).connector.getProvider()) as Eip1193Provider
  return provider.request(params.request)
}

const actions = {
  switchNetwork,
  signMessage,
  signTypedData,
  sendTransaction,
  writeContract,
  estimateGas,
  request,
}

export type ActionName = keyof typeof actions

export async function run(name: ActionName, wallet: Wallet, params: never): Promise<unknown> {
  try {
    return await actions[name](wallet, params)
  } catch (error) {
    throw toEvmError(error)
  }
}
