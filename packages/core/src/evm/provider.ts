import { bounded } from '../base/wait.ts'
import type { Eip1193Provider, RpcRequest } from '../contracts/providers.ts'

/** Calls that never prompt, so a wallet that has not answered by then is not going to. */
const timeouts: Readonly<Record<string, number>> = {
  eth_accounts: 5_000,
  eth_chainId: 5_000,
}

/** The same method also revokes a smart session, which waits for a person. */
const isDisconnect = ({ method, params }: RpcRequest): unknown =>
  method === 'wallet_revokePermissions' &&
  (params as [{ eth_accounts?: object }?])?.[0]?.eth_accounts

/** Wallets give `'0x1'`, `'1'`, `1`, `'eip155:1'` or `{ chainId }`. */
export function toChainId(value: unknown): number {
  const id = (value as { chainId?: unknown } | undefined)?.chainId ?? value
  return Number(String(id).replace('eip155:', ''))
}

/** Wallets give a list, one address, CAIP-10 ids, or null when locked. */
export function toAddresses(value: unknown): string[] {
  return [value].flat().flatMap((item) => /0x[\da-f]{40}$/i.exec(String(item)) ?? [])
}

const hexChainId = (value: unknown): string => `0x${toChainId(value).toString(16)}`

const shapes: Readonly<Record<string, (value: unknown) => unknown>> = {
  eth_accounts: toAddresses,
  eth_requestAccounts: toAddresses,
  accountsChanged: toAddresses,
  eth_chainId: hexChainId,
  chainChanged: hexChainId,
}

type Listener = (payload: unknown) => void
type Loose = Partial<Eip1193Provider & { off: Eip1193Provider['on']; enable(): Promise<unknown> }>

/** Hides a wallet's small departures from EIP-1193. Its other properties show through. */
export function standardProvider(wallet: object): Eip1193Provider {
  const raw = wallet as Loose & Pick<Eip1193Provider, 'request'>
  const wrapped = new Map<string, WeakMap<Listener, Listener>>()

  async function request(call: RpcRequest): Promise<unknown> {
    const { method } = call
    try {
      const answer = await bounded(Promise.resolve(raw.request(call)), {
        timeout: isDisconnect(call) ? 1_000 : timeouts[method],
      })
      return shapes[method]?.(answer) ?? answer
    } catch (cause) {
      const { code } = (cause ?? {}) as { code?: unknown }
      const unknownMethod = code === 4200 || code === -32601
      if (method === 'eth_requestAccounts' && unknownMethod && raw.enable)
        return toAddresses(await raw.enable())
      throw cause
    }
  }

  const standard: Eip1193Provider = {
    request,
    on(event, listener) {
      const listeners = wrapped.get(event) ?? new WeakMap()
      const wrapper =
        listeners.get(listener) ?? ((value: unknown) => listener(shapes[event]?.(value) ?? value))
      wrapped.set(event, listeners.set(listener, wrapper))
      try {
        raw.on?.(event, wrapper)
      } catch {
        // Some wallets throw on an event that they do not know.
      }
    },
    removeListener(event, listener) {
      // It may have been added to the wallet's own object, before that was wrapped.
      const wrapper = wrapped.get(event)?.get(listener) ?? listener
      try {
        const remove = raw.removeListener ?? raw.off
        remove?.call(raw, event, wrapper)
      } catch {}
    },
  }

  return new Proxy(standard, {
    has: (target, key) => key in target || key in wallet,
    get(target, key) {
      if (Object.hasOwn(target, key)) return Reflect.get(target, key)
      const value = Reflect.get(wallet, key)
      return typeof value === 'function' ? value.bind(wallet) : value
    },
  })
}
