import type { AdapterHost, Connector as LatchkeyConnector } from '@latchkey/core'
import { type BrowserWallet, discoverEvmWallets, injectedId } from '@latchkey/core/evm'
import type { EIP1193Provider } from 'viem'
import { type Config, type Connector, injected } from 'wagmi'
import { bridgeType } from './bridge.ts'
import { addConnector, guard, watchConnectors } from './internals.ts'

/** Turns wagmi's connectors into the modal's rows, one per wallet. */
export interface Discovery {
  start(): () => void
  /** The row that stands for a connector, which is another's when both reach the same wallet. */
  rowId(connector: Connector): string
}

const serves = (connector: Connector, { id }: BrowserWallet): boolean =>
  connector.id === id || [connector.rdns].flat().includes(id)

export function createDiscovery(config: Config, host: AdapterHost): Discovery {
  let wallets: BrowserWallet[] = []
  /** What each `injected()` connector of the app reaches. Finding out takes a tick. */
  const reached = new WeakMap<Connector, unknown>()

  const walletOf = (connector: Connector): BrowserWallet | undefined =>
    wallets.find((wallet) => serves(connector, wallet))

  function twinOf(connector: Connector): BrowserWallet | undefined {
    if (connector.type !== 'injected' || walletOf(connector)) return undefined
    const provider = reached.get(connector) ?? (globalThis as { ethereum?: unknown }).ethereum
    return wallets.find((wallet) => wallet.provider === provider || wallet.name === connector.name)
  }

  function toRow(connector: Connector): LatchkeyConnector[] {
    const wallet = walletOf(connector)
    const { id, name, type, icon } = connector
    const hidden = wallet
      ? config.connectors.find((other) => serves(other, wallet)) !== connector
      : id === injectedId ||
        (type === 'injected' && (!reached.get(connector) || twinOf(connector))) ||
        // It works only inside the Safe app's frame.
        (type === 'safe' && globalThis.window?.parent === globalThis.window)
    if (hidden || type === bridgeType) return []
    const connect = (): Promise<never> => connector.getProvider() as Promise<never>
    if (wallet) return [{ ...wallet, id, connect }]
    const rowType = type === 'injected' ? 'INJECTED' : 'EXTERNAL'
    return [{ id, name, type: rowType, imageUrl: icon, namespaces: ['eip155'], connect }]
  }

  function publish(): void {
    host.setDiscovered(config.connectors.flatMap(toRow))
  }

  function update(): void {
    for (const connector of config.connectors) {
      const { rawProvider } = guard(config, connector)
      if (connector.type !== 'injected') continue
      rawProvider().then(
        (provider) => {
          if (reached.get(connector) === provider) return
          reached.set(connector, provider)
          publish()
        },
        () => {},
      )
    }
    publish()
  }

  /** wagmi finds no wallets with its discovery off, and none before it mounts under `ssr`. */
  function register(wallet: BrowserWallet): void {
    const { id, name, imageUrl: icon, rdns } = wallet
    const provider = wallet.provider as unknown as EIP1193Provider
    const create =
      id === injectedId ? injected() : injected({ target: { id, name, icon, provider } })
    // The rdns keeps wagmi from adding the same wallet again.
    addConnector(config, (parameters) => ({ ...create(parameters), rdns }))
  }

  return {
    rowId(connector) {
      const wallet = twinOf(connector) ?? walletOf(connector)
      return (wallet && config.connectors.find((c) => serves(c, wallet))?.id) ?? connector.id
    },
    start() {
      const stops = [
        watchConnectors(config, update),
        discoverEvmWallets((found) => {
          wallets = found
          for (const wallet of found)
            if (!config.connectors.some((connector) => serves(connector, wallet))) register(wallet)
          update()
        }),
      ]
      update()
      return () => {
        for (const stop of stops) stop()
      }
    },
  }
}
