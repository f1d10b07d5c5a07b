import {
  type AdapterHost,
  type Connector,
  type ConnectParams,
  type Eip1193Provider,
  LatchkeyError,
  type RpcRequest,
} from '@latchkey/core'
import { type EvmWallet, openEvmWallet } from '@latchkey/core/evm'
import { type Address, getAddress } from 'viem'
import type { CreateConnectorFn } from 'wagmi'
import { isHeld } from './internals.ts'

export interface LinkStorage {
  getItem(key: string): Promise<unknown>
  setItem(key: string, value: unknown): Promise<void>
  removeItem(key: string): Promise<void>
}

interface ConnectOptions {
  chainId?: number
  isReconnecting?: boolean
  withCapabilities?: boolean
}

/** The working part of a bridge connector. */
export interface Link {
  provider(): Eip1193Provider | undefined
  request(request: RpcRequest): Promise<unknown>
  isAuthorized(): Promise<boolean>
  connect(options?: ConnectOptions): Promise<{ accounts: unknown[]; chainId: number | undefined }>
  disconnect(): Promise<void>
  getAccounts(): Promise<Address[]>
  getChainId(): number | undefined
  switchChain(params: { chainId: number }): Promise<unknown>
}

interface LinkOptions extends Pick<Parameters<CreateConnectorFn>[0], 'emitter' | 'chains'> {
  storage: LinkStorage | null | undefined
  /** Marks, in wagmi's storage, that the connector is worth loading on the next visit. */
  usedKey: string
  source: Connector
  host: AdapterHost
  attempt(): ConnectParams | undefined
}

export function createLink(options: LinkOptions): Link {
  const { emitter, chains, storage, usedKey, source, host, attempt } = options
  let wallet: EvmWallet | undefined
  let unsubscribe: (() => void) | undefined
  /** The accounts that wagmi was last given. */
  let told = ''
  let restoring: Promise<void> | undefined

  const addresses = (): Address[] => wallet?.getState()?.addresses.map((a) => getAddress(a)) ?? []

  function connected(): EvmWallet {
    if (!wallet) throw new LatchkeyError('NOT_CONNECTED', `${source.name} is not connected`)
    return wallet
  }

  function drop(): void {
    unsubscribe?.()
    wallet?.close()
    wallet = undefined
  }

  function onChange(): void {
    const state = wallet?.getState()
    const change = { accounts: addresses(), chainId: state?.chainId ?? 0 }
    if (!state) {
      drop()
      storage?.removeItem(usedKey)
    }
    const same = told === `${change.accounts}`
    told = `${change.accounts}`
    if (!change.accounts.length) emitter.emit('disconnect')
    else if (!isHeld(emitter)) emitter.emit('connect', change)
    // The same list again, in the wallet's order, would undo the visitor's pick.
    else emitter.emit('change', same ? { chainId: change.chainId } : change)
  }

  async function open(silent: boolean, chainId?: number): Promise<void> {
    const params: ConnectParams = {
      namespace: 'eip155',
      signal: new AbortController().signal,
      ...attempt(),
      network: host.networks.find(({ id }) => id === chainId) ?? host.getNetwork(),
      silent,
    }
    const provider = await source.connect(params)
    const next = provider && (await openEvmWallet(provider, params))
    drop()
    wallet = next
    told = `${addresses()}`
    unsubscribe = next?.subscribe(onChange)
  }

  async function switchChain({ chainId }: { chainId: number }): Promise<unknown> {
    const network = chains.find(({ id }) => id === chainId)
    if (!network) throw new LatchkeyError('NETWORK_NOT_FOUND', `Chain ${chainId} is not configured`)
    await connected().switchNetwork({ network })
    return network
  }

  return {
    switchChain,
    provider: () => wallet?.provider,
    request: (request) => connected().provider.request(request),
    getChainId: () => connected().getState()?.chainId,
    async isAuthorized() {
      if (!wallet) {
        restoring ??= open(true).finally(() => {
          restoring = undefined
        })
        await restoring
      }
      return addresses().length > 0
    },
    async connect({ chainId, isReconnecting = false, withCapabilities } = {}) {
      if (!isReconnecting || !wallet) await open(isReconnecting, chainId)
      if (!addresses().length)
        throw new LatchkeyError('WALLET_ERROR', `${source.name} shared no account. Unlock it.`)
      if (chainId && chainId !== wallet?.getState()?.chainId) await switchChain({ chainId })
      await storage?.setItem(usedKey, true)
      return {
        accounts: addresses().map((address) =>
          withCapabilities ? { address, capabilities: {} } : address,
        ),
        chainId: wallet?.getState()?.chainId,
      }
    },
    async disconnect() {
      drop()
      await storage?.removeItem(usedKey)
      await source.disconnect?.({ namespace: 'eip155' })
    },
    async getAccounts() {
      await wallet?.refresh()
      return addresses()
    },
  }
}
