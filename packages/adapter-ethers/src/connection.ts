import {
  type AdapterHost,
  type Connection,
  type ConnectionState,
  type ConnectorInfo,
  type ConnectParams,
  type Eip1193Provider,
  LatchkeyError,
  type RequestScope,
} from '@latchkey/core'
import { abortError, createConnectionStore, loaded } from '@latchkey/core/adapter'
import { openEvmWallet, toEvmError } from '@latchkey/core/evm'
import { noWallet } from '@latchkey/core/internal'
import type { LibraryParts } from './library.ts'
import { encoding, textToHex, toRpcTransaction, withUsedTypes } from './requests.ts'

export interface EthersConnection<Clients> extends Connection<'eip155'> {
  /**
   * The same objects for as long as the account and the network stay the same. `beforeSend` may
   * refuse a transaction by throwing.
   */
  getClients(scope: RequestScope, beforeSend: () => void): Promise<Clients>
}

interface Parts<Clients> {
  library: LibraryParts<Clients>
  connector: ConnectorInfo
  provider: object | undefined
  host: Pick<AdapterHost, 'watch'>
}

export async function openConnection<Clients>(
  { library, connector, provider: raw, host }: Parts<Clients>,
  params: ConnectParams,
): Promise<EthersConnection<Clients> | undefined> {
  if (!raw) return noWallet(connector, params)
  const wallet = await openEvmWallet(raw, params)
  const { provider } = wallet
  const { toChecksum } = library

  function describe(): ConnectionState | undefined {
    const state = wallet.getState()
    const accounts = state?.addresses.map((address) => ({
      address: toChecksum(address.toLowerCase()),
      type: 'eoa' as const,
    }))
    return accounts && { accounts, networkId: `eip155:${state?.chainId}` }
  }
  const { set, getState, subscribe } = createConnectionStore(describe())
  wallet.subscribe(() => set(describe()))

  async function ask<T = string>(scope: RequestScope, method: string, params: unknown): Promise<T> {
    if (scope.signal.aborted) throw abortError(scope.signal)
    try {
      return (await provider.request({ method, params })) as T
    } catch (error) {
      throw toEvmError(error)
    }
  }

  /** Not every wallet announces a change of chain, or checks a transaction's `chainId`. */
  async function checkNetwork(scope: RequestScope): Promise<string> {
    const chainId = await ask(scope, 'eth_chainId', undefined)
    if (Number(chainId) === Number(scope.network.id)) return chainId
    wallet.refresh().catch(() => {})
    throw new LatchkeyError(
      'WRONG_NETWORK',
      `The wallet is not on ${scope.network.name}. Switch it and try again.`,
    )
  }

  /** ethers notices a change of chain only after it has sent, so the check is made for it. */
  function tiedTo(scope: RequestScope, beforeSend: () => void): Eip1193Provider {
    return {
      on: provider.on,
      removeListener: provider.removeListener,
      async request(call) {
        if (call.method !== 'eth_sendTransaction') return provider.request(call)
        beforeSend()
        const [transaction] = call.params as object[]
        const tied = { ...call, params: [{ chainId: await checkNetwork(scope), ...transaction }] }
        return host.watch(tied, provider.request(tied))
      },
    }
  }

  let cached: { key: string; clients: Clients } | undefined

  const connection: EthersConnection<Clients> = {
    connectorId: connector.id,
    getState,
    subscribe,
    refresh: wallet.refresh,
    switchNetwork: wallet.switchNetwork,
    getProvider: async () => provider,
    request: ({ request, ...scope }) => ask(scope, request.method, request.params),
    signMessage: ({ message, ...scope }) =>
      ask(scope, 'personal_sign', [textToHex(message), scope.address]),
    async signTypedData({ typedData, ...scope }) {
      const { encodeTypedData } = await loaded(library.encoder())
      const payload = encoding('The typed data', () => {
        const encoded = encodeTypedData(withUsedTypes(typedData)) as { types: object }
        // An app that spells out the domain's type has a contract that hashes it that way.
        const { EIP712Domain } = typedData.types
        return { ...encoded, types: { ...encoded.types, ...(EIP712Domain && { EIP712Domain }) } }
      })
      return ask(scope, 'eth_signTypedData_v4', [scope.address, JSON.stringify(payload)])
    },
    async sendTransaction({ request, ...scope }) {
      const transaction = { ...toRpcTransaction(request, toChecksum), from: scope.address }
      return ask(scope, 'eth_sendTransaction', [
        { ...transaction, chainId: await checkNetwork(scope) },
      ])
    },
    async writeContract({ call, ...scope }) {
      const { encodeCall } = await loaded(library.encoder())
      const data = encoding(`The call of ${call.functionName}`, () => encodeCall(call))
      const request = { to: String(call.address), value: call.value, data }
      return connection.sendTransaction({ ...scope, request })
    },
    async estimateGas({ request, ...scope }) {
      const transaction = { ...toRpcTransaction(request, toChecksum), from: scope.address }
      await checkNetwork(scope)
      return BigInt(await ask(scope, 'eth_estimateGas', [transaction]))
    },
    async getClients(scope, beforeSend) {
      const { address, network } = scope
      const { createClients } = await loaded(library.clients())
      const key = `${network.caipNetworkId}:${address}`
      if (cached?.key !== key)
        cached = {
          key,
          clients: createClients(tiedTo(scope, beforeSend), address, Number(network.id)),
        }
      return cached.clients
    },
    close: wallet.close,
    async disconnect() {
      wallet.close()
      // Other connectors end their own link. Few extensions know this method.
      if (connector.type !== 'ANNOUNCED' && connector.type !== 'INJECTED') return
      const params = [{ eth_accounts: {} }]
      await provider.request({ method: 'wallet_revokePermissions', params }).catch(() => {})
    },
  }
  return connection
}
