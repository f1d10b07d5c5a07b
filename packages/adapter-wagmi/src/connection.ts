import type { Connection, Eip1193Provider } from '@latchkey/core'
import type { Address } from 'viem'
import type { Config, Connector } from 'wagmi'
import type { ActionName } from './actions.ts'
import { guard, leave, liveConnectors, reportChange, watchConnections } from './internals.ts'
import { acting, connecting } from './load.ts'

/** A view of one connector in wagmi's store. It keeps no account or chain of its own. */
export function projectConnection(
  config: Config,
  connector: Connector,
  rowId: () => string,
): Connection<'eip155'> {
  const guarded = guard(config, connector)
  const entry = (): { accounts: readonly Address[]; chainId: number } | undefined =>
    config.state.connections.get(connector.uid)
  const getProvider = (): Promise<Eip1193Provider> =>
    connector.getProvider() as Promise<Eip1193Provider>

  function action<Name extends ActionName>(name: Name): NonNullable<Connection<'eip155'>[Name]> {
    return ((params: never) =>
      acting.load().then((run) => run(name, { config, connector }, params))) as never
  }

  const refresh = async (): Promise<void> => (await connecting.load()).refresh(config, connector)

  return {
    get connectorId() {
      return rowId()
    },
    getProvider,
    refresh,
    getState() {
      const live = entry()
      // An extension that is gone from the store without a disconnect is locked.
      if (!live)
        return connector.type === 'injected' && !guarded.ended ? { accounts: [] } : undefined
      return {
        accounts: live.accounts.map((address) => ({ address, type: 'eoa' })),
        networkId: `eip155:${live.chainId}`,
      }
    },
    subscribe(listener) {
      // The client before must not take its replacement for a disconnect, and forget the wallet.
      const unsubscribe = watchConnections(config, () => guarded.removed || listener())
      // wagmi's plain `injected()` does not listen to a wallet that was locked when the page loaded.
      const onAccounts = (): void => {
        if (!entry()) refresh().catch(() => {})
      }
      const provider = connector.type === 'injected' ? getProvider().catch(() => {}) : undefined
      provider?.then((found) => found?.on('accountsChanged', onAccounts))
      return () => {
        unsubscribe()
        provider?.then((found) => found?.removeListener('accountsChanged', onAccounts))
      }
    },
    selectAccount({ address }) {
      const accounts = entry()?.accounts ?? []
      guarded.pick = { address, over: guarded.pick?.over ?? accounts[0] ?? address }
      reportChange(connector, {
        accounts: [...new Set([address as Address, ...accounts])],
      })
    },
    async disconnect() {
      // wagmi would move on to another wallet that it holds, and "Disconnect" would not disconnect.
      if (config.state.current === connector.uid)
        for (const other of liveConnectors(config))
          if (other !== connector) await leave(other).catch(() => {})
      await leave(connector)
    },
    switchNetwork: action('switchNetwork'),
    signMessage: action('signMessage'),
    signTypedData: action('signTypedData'),
    sendTransaction: action('sendTransaction'),
    writeContract: action('writeContract'),
    estimateGas: action('estimateGas'),
    request: action('request'),
  }
}
