import { type Address, numberToHex } from 'viem'
import type { HDAccount } from 'viem/accounts'
import { createMemory, type WalletStorage } from '../scripted/memory.ts'
import { createPrompter, type PromptControl, refusal } from '../scripted/prompts.ts'
import { discIcon } from '../scripted/standard.ts'
import {
  callNode,
  evmAccount,
  rpcError,
  sendTransaction,
  signMessage,
  signTypedData,
} from './signer.ts'

/** How an EVM test wallet starts out. */
export interface EvmWalletOptions {
  name?: string
  rdns?: string
  /** The chains that it knows. It starts on the first, and has to be told about any other. */
  networks: readonly { id: number; rpcUrls: { default: { http: readonly string[] } } }[]
  /** The `evmAccount`s that it shares, first one first. Default: 0 and 1. */
  accounts?: readonly number[]
  /** Keeps its state across reloads, when it runs in a page. */
  storage?: WalletStorage
}

type Listener = (payload: unknown) => void
type Handler = (params: never) => unknown

export interface EvmProvider {
  request(request: { method: string; params?: unknown }): Promise<unknown>
  on(event: string, listener: Listener): void
  removeListener(event: string, listener: Listener): void
}

/** An EVM wallet that a test controls. */
export interface EvmTestWallet extends PromptControl {
  readonly provider: EvmProvider
  /** For EIP-6963. */
  readonly info: { name: string; rdns: string; icon: string; uuid: string }
  readonly address: Address
  readonly chainId: number
  /** Every method called so far, prompting or not. */
  readonly calls: readonly string[]
  /** Puts that `evmAccount` first. `emit: false` plays a wallet that sends no events. */
  setAccount(index: number, options?: { emit?: boolean }): void
  setChain(chainId: number, options?: { emit?: boolean }): void
  setLocked(locked: boolean, options?: { emit?: boolean }): void
  /** Answers a method your own way, until called again with no handler. */
  override(method: string, handler?: Handler): void
  listenerCount(): number
}

/** An EIP-1193 wallet that signs for real, in a page or in Node. */
export function createEvmWallet(options: EvmWalletOptions): EvmTestWallet {
  const { name = 'Test Wallet', rdns = `test.latchkey.${name.toLowerCase().replace(/\W/g, '')}` } =
    options
  const { control, ask } = createPrompter()
  const initial = {
    accounts: options.accounts ?? [0, 1],
    chainId: options.networks[0]?.id ?? 1,
    allowed: false,
    locked: false,
  }
  const { state, update } = createMemory(`evm:${name}`, initial, options.storage)
  const nodes = new Map(options.networks.map(({ id, rpcUrls }) => [id, rpcUrls.default.http[0]]))
  const listeners = new Map<string, Set<Listener>>()
  const overrides = new Map<string, Handler>()
  const calls: string[] = []
  let connecting = false

  const shared = (): Address[] =>
    state.allowed && !state.locked ? state.accounts.map((index) => evmAccount(index).address) : []
  const permissions = (): object[] =>
    state.allowed
      ? [
          {
            parentCapability: 'eth_accounts',
            caveats: [{ type: 'restrictReturnedAccounts', value: shared() }],
          },
        ]
      : []

  function change(next: Partial<typeof initial>, { emit = true } = {}): void {
    const before = { accountsChanged: `${shared()}`, chainChanged: numberToHex(state.chainId) }
    update(next)
    const after = { accountsChanged: shared(), chainChanged: numberToHex(state.chainId) }
    for (const event of ['accountsChanged', 'chainChanged'] as const)
      if (emit && before[event] !== `${after[event]}`)
        for (const listener of [...(listeners.get(event) ?? [])]) listener(after[event])
  }

  function node(): string {
    const url = nodes.get(state.chainId)
    if (!url) throw rpcError(4901, `The wallet has no node for chain ${state.chainId}`)
    return url
  }

  async function approve(method: string, params?: unknown): Promise<void> {
    if (!(await ask(method, params))) throw refusal()
  }

  async function authorise(method: string): Promise<void> {
    if (connecting) throw rpcError(-32002, 'A connection request is already pending.')
    connecting = true
    await approve(method).finally(() => {
      connecting = false
    })
    change({ allowed: true, locked: false })
  }

  async function signer(method: string, address: string, params: unknown): Promise<HDAccount> {
    const index = shared().findIndex((own) => own.toLowerCase() === address?.toLowerCase())
    if (index < 0) throw rpcError(4100, 'The account is not authorised.')
    const account = evmAccount(state.accounts[index] as number)
    await approve(method, params)
    return account
  }

  const methods: Record<string, Handler> = {
    eth_accounts: shared,
    eth_chainId: () => numberToHex(state.chainId),
    net_version: () => `${state.chainId}`,
    wallet_getPermissions: permissions,
    wallet_revokePermissions: () => change({ allowed: false }),
    wallet_requestPermissions: () => authorise('wallet_requestPermissions').then(permissions),
    async eth_requestAccounts() {
      if (!shared().length) await authorise('eth_requestAccounts')
      return shared()
    },
    async wallet_switchEthereumChain([{ chainId }]: [{ chainId: string }]) {
      if (!nodes.has(Number(chainId))) throw rpcError(4902, `Unrecognized chain ID ${chainId}.`)
      if (Number(chainId) !== state.chainId) await approve('wallet_switchEthereumChain', chainId)
      change({ chainId: Number(chainId) })
    },
    async wallet_addEthereumChain([chain]: [{ chainId: string; rpcUrls: string[] }]) {
      await approve('wallet_addEthereumChain', chain)
      nodes.set(Number(chain.chainId), chain.rpcUrls[0])
    },
    personal_sign: async ([message, address]: [string, string]) =>
      signMessage(await signer('personal_sign', address, message), message),
    eth_signTypedData_v4: async ([address, data]: [string, string]) =>
      signTypedData(await signer('eth_signTypedData_v4', address, data), data),
    eth_sendTransaction: async ([request]: [{ from: Address }]) =>
      sendTransaction(await signer('eth_sendTransaction', request.from, request), node(), request),
  }

  return {
    ...control,
    calls,
    info: { name, rdns, icon: discIcon('#7c5cff'), uuid: crypto.randomUUID() },
    get address() {
      return evmAccount(state.accounts[0] as number).address
    },
    get chainId() {
      return state.chainId
    },
    provider: {
      async request({ method, params = [] }) {
        calls.push(method)
        const handler = overrides.get(method) ?? methods[method]
        if (handler) return (await handler(params as never)) ?? null
        if (/^wallet_|sign/i.test(method)) throw rpcError(4200, `${method} is not supported.`)
        return callNode(node(), method, params)
      },
      on: (event, listener) =>
        void listeners.set(event, (listeners.get(event) ?? new Set()).add(listener)),
      removeListener: (event, listener) => void listeners.get(event)?.delete(listener),
    },
    setAccount: (index, how) => change({ accounts: [...new Set([index, ...state.accounts])] }, how),
    setChain: (chainId, how) => change({ chainId }, how),
    setLocked: (locked, how) => change({ locked }, how),
    override: (method, handler) =>
      void (handler ? overrides.set(method, handler) : overrides.delete(method)),
    listenerCount: () => [...listeners.values()].reduce((sum, set) => sum + set.size, 0),
  }
}

/** Announces the wallet to the page by EIP-6963. Gives the function that stops. */
export function announceEvmWallet({
  info,
  provider,
}: Pick<EvmTestWallet, 'info' | 'provider'>): () => void {
  const detail = Object.freeze({ info, provider })
  const announce = (): boolean =>
    window.dispatchEvent(new CustomEvent('eip6963:announceProvider', { detail }))
  window.addEventListener('eip6963:requestProvider', announce)
  announce()
  return () => window.removeEventListener('eip6963:requestProvider', announce)
}
