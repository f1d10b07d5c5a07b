import type { Namespace } from '../../base/caip.ts'
import type { ConnectorInfo } from '../../contracts/connector.ts'
import type { ConnectMethod, Features, WalletGroup } from '../options.ts'
import type { LatchkeyState } from '../state.ts'
import { walletKey } from './connectors.ts'

/** One row of the wallet list. Pass its `id` to `connect`, with a namespace if it has several. */
export interface Wallet extends ConnectorInfo {
  readonly group: WalletGroup
  readonly installed: boolean
  /** The namespaces on which it is connected now. */
  readonly connectedOn: readonly Namespace[]
}

const defaultGroupOrder: readonly WalletGroup[] = [
  'walletConnect',
  'recent',
  'injected',
  'featured',
  'custom',
  'external',
  'recommended',
]

const isInstalled = ({ type }: ConnectorInfo): boolean =>
  type === 'INJECTED' || type === 'ANNOUNCED'

export function groupOrder(features: Features | undefined): WalletGroup[] {
  return [...new Set([...(features?.connectorTypeOrder ?? []), ...defaultGroupOrder])]
}

/** Gathers the connectors that are one wallet on different chains. */
function gather(connectors: readonly ConnectorInfo[]): [ConnectorInfo, ...ConnectorInfo[]][] {
  const wallets: [ConnectorInfo, ...ConnectorInfo[]][] = []
  for (const connector of connectors) {
    const same = wallets.find(
      (members) =>
        isInstalled(connector) &&
        members.every(
          (member) =>
            isInstalled(member) &&
            walletKey(member) === walletKey(connector) &&
            !member.namespaces.some((namespace) => connector.namespaces.includes(namespace)),
        ),
    )
    if (same) same.push(connector)
    else wallets.push([connector])
  }
  return wallets
}

export function listWallets(
  state: Pick<LatchkeyState, 'connectors' | 'recentConnectorIds' | 'accounts'>,
  { namespace, features }: { namespace?: Namespace | undefined; features?: Features | undefined },
): Wallet[] {
  const order = groupOrder(features)
  const offered = state.connectors.filter(
    (connector) =>
      connector.type !== 'AUTH' && (!namespace || connector.namespaces.includes(namespace)),
  )
  const rows = gather(offered).map((members) => {
    const [first] = members
    const installed = isInstalled(first)
    const ids = members.map(({ id }) => id)
    const recency = state.recentConnectorIds.findIndex((id) => ids.includes(id))
    const namespaces = namespace ? [namespace] : members.flatMap((member) => member.namespaces)
    let group: WalletGroup = installed ? 'injected' : 'external'
    if (recency >= 0) group = 'recent'
    if (first.type === 'WALLET_CONNECT') group = 'walletConnect'
    const wallet: Wallet = {
      ...first,
      type: members.length > 1 ? 'MULTI_CHAIN' : first.type,
      imageUrl: members.find((member) => member.imageUrl)?.imageUrl,
      namespaces,
      group,
      installed,
      connectedOn: namespaces.filter((item) => {
        const account = state.accounts[item]
        return account?.status === 'connected' && members.some((m) => m.id === account.connectorId)
      }),
    }
    return { wallet, recency }
  })
  return rows
    .sort(
      (a, b) =>
        order.indexOf(a.wallet.group) - order.indexOf(b.wallet.group) || a.recency - b.recency,
    )
    .map(({ wallet }) => wallet)
}

export function connectMethodOrder(
  connectors: readonly ConnectorInfo[],
  features: Features | undefined,
): readonly ConnectMethod[] {
  if (features?.connectMethodOrder) return features.connectMethodOrder
  return connectors.some(isInstalled)
    ? ['wallet', 'email', 'social']
    : ['email', 'social', 'wallet']
}
