import type { ConnectParams } from '../contracts/connector.ts'
import type { NetworkInput } from '../contracts/network.ts'
import type { Eip1193Provider } from '../contracts/providers.ts'
import { toEvmError } from './errors.ts'
import { standardProvider, toChainId } from './provider.ts'
import { switchEvmChain } from './switch-chain.ts'
import { waitForAccounts } from './wait-for.ts'

export interface EvmWalletState {
  /** In the wallet's own letter case. Empty while it is locked. */
  readonly addresses: readonly string[]
  readonly chainId: number
}

/** An EIP-1193 provider, followed. */
export interface EvmWallet {
  readonly provider: Eip1193Provider
  /** `undefined` once the wallet has ended the connection, or after `close`. */
  getState(): EvmWalletState | undefined
  subscribe(listener: () => void): () => void
  refresh(): Promise<void>
  switchNetwork(params: { network: NetworkInput; signal?: AbortSignal | undefined }): Promise<void>
  /** Removes the listeners. It tells the wallet nothing. */
  close(): void
}

/** Asks for accounts (or only reads them, when `silent`) and follows the wallet from then on. */
export async function openEvmWallet(
  raw: object,
  { silent, signal, onPending }: Pick<ConnectParams, 'silent' | 'signal' | 'onPending'>,
): Promise<EvmWallet> {
  const provider = standardProvider(raw)
  const listeners = new Set<() => void>()

  async function read(method = 'eth_accounts'): Promise<EvmWalletState> {
    const addresses = (await provider.request({ method })) as string[]
    return { addresses, chainId: toChainId(await provider.request({ method: 'eth_chainId' })) }
  }

  let state: EvmWalletState | undefined = await read(
    silent ? undefined : 'eth_requestAccounts',
  ).catch(async (cause) => {
    const error = toEvmError(cause)
    if (silent || error.code !== 'REQUEST_PENDING') throw error
    onPending?.()
    await waitForAccounts(provider, signal)
    return read()
  })

  function set(next: EvmWalletState | undefined): void {
    if (!state || JSON.stringify(next) === JSON.stringify(state)) return
    state = next
    for (const listener of [...listeners]) listener()
  }

  async function refresh(): Promise<void> {
    const before = state
    const next = await read()
    // An event that came in meanwhile is newer than this answer.
    if (state === before) set(next)
  }

  function close(): void {
    for (const [event, handler] of handlers) provider.removeListener(event, handler)
    set(undefined)
  }

  const handlers = Object.entries({
    accountsChanged: (addresses: unknown) =>
      state && set({ ...state, addresses: addresses as string[] }),
    chainChanged: (chainId: unknown) => state && set({ ...state, chainId: toChainId(chainId) }),
    // Extensions also send this when only their node is unreachable, so the accounts decide.
    disconnect: () => read().then(({ addresses }) => addresses.length || close(), close),
  })
  for (const [event, handler] of handlers) provider.on(event, handler)

  return {
    provider,
    refresh,
    close,
    getState: () => state,
    subscribe(listener) {
      listeners.add(listener)
      return () => void listeners.delete(listener)
    },
    async switchNetwork(params) {
      await switchEvmChain(provider, params)
      if (state) set({ ...state, chainId: Number(params.network.id) })
    },
  }
}
