import { bounded, loaded } from '../../base/wait.ts'
import type { Ledger, LedgerScope } from '../../contracts/ledger.ts'
import { gateway } from '../../data/api/gateway.ts'
import { contextOf } from '../../kernel/context-of.ts'
import type { Latchkey } from '../../kernel/latchkey.ts'
import type { FoundToken } from './merge.ts'

/** `partial` is set when the gateway's node would not let it look for every token. */
type Discovered = FoundToken[] & { partial?: boolean | undefined }

async function fromWallet(
  client: Latchkey,
  ledger: Ledger,
  scope: LedgerScope,
): Promise<FoundToken[] | undefined> {
  const { connections, state } = contextOf(client)
  const namespace = scope.network.chainNamespace
  const connection = connections.get(namespace)
  const type = state.connectors.find(({ id }) => id === connection?.connectorId)?.type
  // A request to a paired wallet would wake the visitor's phone.
  if (!connection?.request || !ledger.askWallet || type === 'WALLET_CONNECT') return undefined
  if (state.accounts[namespace]?.address !== scope.address) return undefined
  const answer = ledger.askWallet({
    ...scope,
    request: async (request) => connection.request?.({ ...scope, request }),
  })
  return bounded(answer, { timeout: 3_000 }).catch(() => undefined)
}

async function fromGateway(
  client: Latchkey,
  { network, address, fresh }: LedgerScope & { fresh: boolean },
): Promise<Discovered> {
  if (!gateway(client).configured) return []
  const { accountApi } = await loaded(import('../../data/api/account.ts'))
  const balances = await accountApi(client).balances({
    networkId: network.caipNetworkId,
    address,
    fresh,
  })
  const tokens = (balances ?? []).map(({ amount, quantity, flags, ...token }) => ({
    ...token,
    value: BigInt(amount),
    decimals: quantity.decimals,
    verified: flags.verified,
    spam: flags.is_spam,
  }))
  return Object.assign(tokens, { partial: balances?.partial })
}

/** The tokens that nobody listed, from the wallet or else the gateway. Empty where neither can say. */
export async function discoverTokens(
  client: Latchkey,
  ledger: Ledger | undefined,
  scope: LedgerScope & { fresh: boolean },
): Promise<Discovered> {
  return (ledger && (await fromWallet(client, ledger, scope))) ?? fromGateway(client, scope)
}
