import type { Eip1193Provider, RpcRequest } from '../../contracts/providers.ts'
import type { AskSafe } from './channel.ts'

export interface SafeInfo {
  safeAddress: string
  chainId: number
}

interface Call {
  to?: string
  value?: string
  data?: string
}

type Batch = { chainId?: string; calls: Call[] }

/** EIP-5792's codes. Any other state of a Safe's transaction is a wait for owners or for a block. */
const statuses: Readonly<Record<string, number>> = { SUCCESS: 200, CANCELLED: 400, FAILED: 500 }

function fail(code: number, message: string): never {
  throw Object.assign(new Error(message), { code })
}

/** One Safe on one chain. To change either, Safe{Wallet} loads the app again, so there are no events. */
export function createSafeProvider(ask: AskSafe, safe: SafeInfo): Eip1193Provider {
  const chainId = `0x${safe.chainId.toString(16)}`
  const node = <T>(call: string, params: unknown = []): Promise<T> =>
    ask('rpcCall', { call, params })

  function checkChain(wanted: string | undefined): null {
    if (wanted && Number(wanted) !== safe.chainId)
      fail(4901, `This Safe is on chain ${safe.chainId}. Open another in Safe{Wallet}.`)
    return null
  }

  /** Gives the Safe's own id for the transaction, which is no hash that a node knows. */
  async function send(batch: Batch): Promise<string> {
    checkChain(batch.chainId)
    const txs = batch.calls.map(({ to, value = '0', data = '0x' }) => ({
      to: to ?? fail(-32602, 'A Safe cannot deploy a contract this way: the call needs `to`'),
      value: `${BigInt(value)}`,
      data,
    }))
    return (await ask<{ safeTxHash: string }>('sendTransactions', { txs })).safeTxHash
  }

  async function sign(method: string, params: object): Promise<string> {
    // Otherwise the owners would have to pay for a transaction that records the message.
    await node('safe_setSettings', [{ offChainSigning: true }])
    // A message recorded on chain is valid with an empty signature.
    return (await ask<{ signature?: string }>(method, params)).signature || '0x'
  }

  async function callsStatus(id: string): Promise<object> {
    const { txStatus, txHash } = await ask<{ txStatus: string; txHash?: string | null }>(
      'getTxBySafeTxHash',
      { safeTxHash: id },
    )
    const status = statuses[txStatus] ?? 100
    const mined =
      txHash && status !== 100 && (await node<object>('eth_getTransactionReceipt', [txHash]))
    // The outer transaction succeeds even when the Safe's own call fails.
    const receipts = mined ? [{ ...mined, status: status === 200 ? '0x1' : '0x0' }] : undefined
    return { version: '2.0.0', id, chainId, atomic: true, status, receipts }
  }

  const methods: Readonly<Record<string, (...params: never[]) => unknown>> = {
    eth_accounts: () => [safe.safeAddress],
    eth_requestAccounts: () => [safe.safeAddress],
    eth_chainId: () => chainId,
    personal_sign: (message: string) => sign('signMessage', { message }),
    eth_signTypedData_v4: (_: string, data: string | object) =>
      sign('signTypedMessage', { typedData: typeof data === 'string' ? JSON.parse(data) : data }),
    eth_sendTransaction: (call: Call & Pick<Batch, 'chainId'>) => send({ ...call, calls: [call] }),
    wallet_sendCalls: async (batch: Batch) => ({ id: await send(batch) }),
    wallet_getCallsStatus: callsStatus,
    wallet_getCapabilities: () => ({ [chainId]: { atomic: { status: 'supported' } } }),
    wallet_switchEthereumChain: (wanted: Pick<Batch, 'chainId'>) => checkChain(wanted.chainId),
  }

  return {
    async request({ method, params = [] }: RpcRequest) {
      if (Object.hasOwn(methods, method)) return methods[method]?.(...(params as never[]))
      if (/^(wallet_|personal_|eth_sign)/.test(method)) fail(4200, `A Safe has no ${method}`)
      return node(method, params)
    },
    on() {},
    removeListener() {},
  }
}
