// The client's actions on a wallet. They load once there is one.
import { LatchkeyError } from '../base/error.ts'
import type { RpcRequest } from '../contracts/providers.ts'
import type { TypedData } from '../contracts/transactions.ts'
import { checkSignedIn } from '../kernel/connection/check-signed-in.ts'
import { type ActionParams, type WalletScope, watchRequest } from '../kernel/connection/requests.ts'
import { runRequest } from '../kernel/connection/run-request.ts'
import {
  checkValue,
  type TransactionRequest,
  unsupported,
} from '../kernel/connection/wallet-actions.ts'
import { contextOf } from '../kernel/context-of.ts'
import type { Latchkey } from '../kernel/latchkey.ts'
import { type SwitchNetworkParams, switchNetwork } from '../kernel/networks/switch-network.ts'
import { spending } from '../outbox/shim.ts'

type Run = <T>(
  client: Latchkey,
  params: ActionParams,
  work: (scope: WalletScope) => Promise<T>,
) => Promise<T>

/** `from` is the account that was connected when the app called. */
type Action<Params = ActionParams> = (
  client: Latchkey,
  params: Params,
  from: string | undefined,
) => Promise<unknown>

const run: Run = (client, params, work) => runRequest(contextOf(client), params, work)

const sign: Run = (client, params, work) =>
  runRequest(contextOf(client), params, work, (namespace) =>
    checkSignedIn(contextOf(client), namespace),
  )

const spend =
  (action: 'sendTransaction' | 'writeContract'): Action =>
  async (client, params, from) =>
    (await spending.load())(client, action, params, from)

export const actions = {
  signMessage: (client: Latchkey, params: ActionParams & { message: string }) =>
    sign(client, params, async ({ connection, ...scope }) => {
      if (typeof params.message !== 'string')
        throw new LatchkeyError('INVALID_INPUT', '`message` is the text to sign')
      return connection.signMessage({ ...scope, message: params.message })
    }),
  signTypedData: (
    client: Latchkey,
    { namespace, signal, ...typedData }: ActionParams & TypedData,
  ) =>
    sign(
      client,
      { namespace, signal },
      async ({ connection, ...scope }) =>
        connection.signTypedData?.({ ...scope, typedData }) ?? unsupported('signTypedData'),
    ),
  sendTransaction: spend('sendTransaction'),
  writeContract: spend('writeContract'),
  estimateGas: (client: Latchkey, { namespace, signal, ...request }: TransactionRequest) =>
    run(client, { namespace, signal }, async ({ connection, ...scope }) => {
      checkValue(request as { value?: unknown })
      return connection.estimateGas?.({ ...scope, request }) ?? unsupported('estimateGas')
    }),
  request: (client: Latchkey, { namespace, signal, ...request }: ActionParams & RpcRequest) =>
    (/_get/.test(request.method) ? run : sign)(
      client,
      { namespace, signal },
      async ({ connection, ...scope }) =>
        watchRequest(
          contextOf(client),
          request,
          connection.request?.({ ...scope, request }) ?? unsupported('request'),
        ),
    ),
  getProvider: (client: Latchkey, params: ActionParams) =>
    run<unknown>(client, params, ({ connection }) => connection.getProvider()),
  switchNetwork: (client: Latchkey, params: SwitchNetworkParams) =>
    switchNetwork(contextOf(client), params),
} satisfies Record<string, Action<never>>
