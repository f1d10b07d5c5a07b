import type { AdapterHost, Eip1193Provider, RpcRequest } from '@latchkey/core'
import type { Connector } from 'wagmi'

const hostKey = Symbol.for('latchkey.host')

/**
 * Lets Latchkey follow what the app's own wagmi hooks send. wagmi names a chain when it wants a
 * provider to act through, and only that one is watched: it tells wallets apart by the others.
 */
export function watchSpending(connector: Connector, host: AdapterHost): void {
  const own = connector as Connector & { [hostKey]?: AdapterHost }
  const { getProvider } = connector
  if (!own[hostKey])
    connector.getProvider = async (params) => {
      const provider = (await getProvider.call(connector, params)) as Eip1193Provider
      if (!params?.chainId || !provider) return provider
      const request = (call: RpcRequest, ...rest: []): unknown =>
        own[hostKey]?.watch(call, Promise.resolve(provider.request(call, ...rest)))
      return new Proxy(provider, {
        get(target, key) {
          const value = key === 'request' ? request : Reflect.get(target, key)
          return typeof value === 'function' ? value.bind(target) : value
        },
      })
    }
  // The newest client's, as after a hot reload.
  own[hostKey] = host
}
