import type { Eip1193Provider, RpcRequest } from '@latchkey/core'
import { classifyMethod, type SafeRequest } from '../schema/rpc.ts'
import { accountInUse, type UserAccount } from '../smart/in-use.ts'
import type { Approvals } from './approvals.ts'
import { fromFailure, toProviderError } from './errors.ts'
import { executionPermissions } from './execution-permissions.ts'
import type { Host } from './host.ts'

export interface EvmSide {
  provider: Eip1193Provider
  account(): UserAccount | undefined
  /** Starts on the app's network if the site has it, else on one that both have. */
  start(networkId: string): void
  /** Tells listeners when the accounts are no longer the ones they last saw. */
  announce(): void
}

export function createEvmSide(host: Host, approvals: Approvals): EvmSide {
  const listeners = new Map<string, Set<(payload: unknown) => void>>()
  let networkId = 'eip155:1'
  let started = false

  const chainId = (): string => `0x${Number(networkId.slice('eip155:'.length)).toString(16)}`
  const account = (): UserAccount | undefined => accountInUse(host.user, networkId)
  const accounts = (): string[] => [account()?.address ?? []].flat()
  /** With the type, which can change while the address stays. */
  const describe = (): string => `${accounts()} ${account()?.type}`

  let announced = describe()

  function emit(event: string, payload: unknown): void {
    for (const listener of [...(listeners.get(event) ?? [])]) listener(payload)
  }

  async function switchChain(params: unknown): Promise<null> {
    const wanted = `eip155:${Number((params as [{ chainId?: string }?] | undefined)?.[0]?.chainId)}`
    if (wanted === networkId) return null
    const before = account()
    networkId = (await host.channel.call('switchNetwork', { chainId: wanted })).chainId
    const now = account()
    if (before && now && before.address !== now.address)
      host.state.notice = { type: 'addressChanged', accountType: now.type }
    emit('chainChanged', chainId())
    side.announce()
    return null
  }

  async function answer({ method, params }: RpcRequest): Promise<unknown> {
    switch (method) {
      case 'eth_accounts':
        return accounts()
      case 'eth_requestAccounts':
        if (!host.user) throw fromFailure({ code: 'SESSION_EXPIRED' })
        return accounts()
      case 'eth_chainId':
        return chainId()
      case 'net_version':
        return `${Number(chainId())}`
      // An app's RPC URL is never used, so adding a chain is only a switch to one that the site has.
      case 'wallet_addEthereumChain':
      case 'wallet_switchEthereumChain':
        return switchChain(params)
      // viem tries this after a failed `eth_sendTransaction`, and keeps that error only on this code.
      case 'wallet_sendTransaction':
        throw fromFailure({ code: 'METHOD_NOT_ALLOWED', rpc: { code: -32601 } })
    }
    const translated = executionPermissions.get(method)
    if (translated) return translated(params, answer)
    // Libraries send this on disconnecting. It concerns the connection, which needs no approval to end.
    if (
      method === 'wallet_revokePermissions' &&
      (params as [{ eth_accounts?: object }?])?.[0]?.eth_accounts
    )
      return null
    if (
      method === 'wallet_grantPermissions' &&
      !host.context.config.options.features?.smartSessions
    )
      throw fromFailure({
        code: 'UNSUPPORTED',
        message: 'Set `features.smartSessions` to ask for a session',
      })
    const kind = classifyMethod(method)
    if (!kind || method.startsWith('solana_')) throw fromFailure({ code: 'METHOD_NOT_ALLOWED' })
    if (kind === 'notSafe') return approvals.request(networkId, { method, params })
    const request = { method, params } as SafeRequest
    return (await host.channel.call('rpc', { chainId: networkId, request })).result
  }

  const side: EvmSide = {
    account,
    provider: {
      request: (request) =>
        answer(request).catch((error) => {
          throw toProviderError(error)
        }),
      on(event, listener) {
        listeners.set(event, (listeners.get(event) ?? new Set()).add(listener))
      },
      removeListener: (event, listener) => listeners.get(event)?.delete(listener),
    },
    start(preferred) {
      if (started) return
      const candidates = [
        preferred,
        ...host.client.networks.map((network) => network.caipNetworkId),
      ]
      const shared = candidates.find(
        (id) => id.startsWith('eip155:') && host.config?.networkIds.includes(id),
      )
      // With no network in common, the address still shows, and each request says what is missing.
      networkId = shared ?? preferred
      started = true
      announced = describe()
    },
    announce() {
      const now = accounts()
      if (describe() === announced) return
      announced = describe()
      started &&= now.length > 0
      emit('accountsChanged', now)
    },
  }
  return side
}
