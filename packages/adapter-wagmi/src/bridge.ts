import type { AdapterHost, Connector, ConnectParams } from '@latchkey/core'
import type { CreateConnectorFn } from 'wagmi'
import type { Link, LinkStorage } from './link.ts'
import { linking } from './load.ts'

export const bridgeType = 'latchkey'

/**
 * A wagmi connector that stands for one of Latchkey's. It loads nothing until it is chosen or was
 * last used. `attempt` gives the modal's request, if that is what started the connection.
 */
export function bridge(
  source: Connector,
  host: AdapterHost,
  attempt: () => ConnectParams | undefined,
): CreateConnectorFn {
  return ((wagmi: Parameters<CreateConnectorFn>[0]) => {
    const storage = wagmi.storage as LinkStorage | null | undefined
    const usedKey = `latchkey.${source.id}.connected`
    let link: Link | undefined

    function forward(
      name: Exclude<keyof Link, 'provider'>,
    ): (params?: unknown) => Promise<unknown> {
      return async (params) => {
        const createLink = await linking.load()
        link ??= createLink({ ...wagmi, storage, usedKey, source, host, attempt })
        return link[name](params as never)
      }
    }

    // wagmi asks every connector for its provider on each page load, and skips one that has none.
    const placeholder = { request: forward('request') }
    const ignore = (): void => {}
    return {
      id: source.id,
      name: source.name,
      icon: source.imageUrl,
      rdns: source.rdns,
      type: bridgeType,
      getProvider: async () => link?.provider() ?? placeholder,
      isAuthorized: async () =>
        Boolean(attempt()?.silent || (await storage?.getItem(usedKey)) || link?.provider()) &&
        forward('isAuthorized')(),
      connect: forward('connect'),
      disconnect: forward('disconnect'),
      getAccounts: forward('getAccounts'),
      getChainId: forward('getChainId'),
      switchChain: forward('switchChain'),
      // The link listens to the provider itself.
      onAccountsChanged: ignore,
      onChainChanged: ignore,
      onDisconnect: ignore,
    }
  }) as unknown as CreateConnectorFn
}
