import type { Namespace } from '../../base/caip.ts'
import { LatchkeyError } from '../../base/error.ts'
import type { Connection } from '../../contracts/connection.ts'
import type { InferredCall, InferredTypedData } from '../../contracts/inferred.ts'
import type { Providers, RpcRequest } from '../../contracts/providers.ts'
import type {
  BitcoinTransactionRequest,
  EvmTransactionRequest,
  Hex,
  SolanaTransactionRequest,
  TypedData,
} from '../../contracts/transactions.ts'
import type { Context } from '../context.ts'
import { checkSignedIn } from './check-signed-in.ts'
import type { ActionParams, RepeatParams } from './requests.ts'

export type TransactionRequest =
  | (EvmTransactionRequest & ActionParams<'eip155'>)
  | (SolanaTransactionRequest & ActionParams<'solana'>)
  | (BitcoinTransactionRequest & ActionParams<'bip122'>)

export interface WalletActions {
  /** Gives the signature: hex on eip155, base58 on solana, base64 on bip122. */
  signMessage(params: ActionParams & { namespace: 'eip155'; message: string }): Promise<Hex>
  signMessage(params: ActionParams & { message: string }): Promise<string>
  /** EIP-712. With `const` types, the message is checked against them. */
  signTypedData<
    const Types extends TypedData['types'],
    Primary extends string,
    const Message extends object,
  >(params: ActionParams & InferredTypedData<Types, Primary, Message>): Promise<Hex>
  /**
   * Gives the hash once the wallet has broadcast it. Amounts are bigints in base units.
   *
   * @example
   * await latchkey.sendTransaction({ namespace: 'eip155', to, value: 10n ** 16n })
   */
  sendTransaction(
    request: TransactionRequest & RepeatParams & { namespace: 'eip155' },
  ): Promise<Hex>
  sendTransaction(request: TransactionRequest & RepeatParams): Promise<string>
  /** With a `const` ABI, the function's name and arguments are checked against it. */
  writeContract<
    const Abi extends readonly unknown[],
    Name extends string,
    const Args extends readonly unknown[] | undefined,
  >(params: ActionParams & RepeatParams & InferredCall<Abi, Name, Args>): Promise<Hex>
  estimateGas(request: TransactionRequest): Promise<bigint>
  /** Passes a call such as `wallet_getCapabilities` to the wallet. */
  request(params: ActionParams & RpcRequest): Promise<unknown>
  /** The wallet's standard provider: EIP-1193, Wallet Standard, or `BitcoinProvider`. */
  getProvider<N extends Namespace>(params?: ActionParams<N>): Promise<Providers[N]>
}

/** The outbox, which is a later layer and loads on demand. `from` is the account at the call. */
export type Spender = (
  action: 'sendTransaction' | 'writeContract',
  params: ActionParams & RepeatParams,
  from: string | undefined,
) => Promise<string>

export function unsupported(action: keyof Connection): never {
  throw new LatchkeyError('UNSUPPORTED', `The connected wallet has no ${action} on this chain`)
}

export function checkValue({ value }: { value?: unknown }): void {
  if (value !== undefined && (typeof value !== 'bigint' || value < 0n))
    throw new LatchkeyError('INVALID_AMOUNT', '`value` is a bigint in base units, zero or more')
}

export function createWalletActions(context: Context, spender: Spender): WalletActions {
  const { state } = context

  const run: Context['requests']['run'] = (...args) => {
    context.start()
    return context.requests.run(...args)
  }
  const sign: typeof run = (params, work) =>
    run(params, work, (namespace) => checkSignedIn(context, namespace))

  const spend =
    (action: Parameters<Spender>[0]) =>
    async (params: ActionParams): Promise<string> => {
      context.start()
      const { namespace = state.activeNamespace } = params
      const account = state.accounts[namespace]
      const from = account?.status === 'connected' ? account.caipAddress : undefined
      return spender(action, { ...params, namespace }, from)
    }

  return {
    signMessage: (params: ActionParams & { message: string }) =>
      sign(params, async ({ connection, ...scope }) => {
        if (typeof params.message !== 'string')
          throw new LatchkeyError('INVALID_INPUT', '`message` is the text to sign')
        return connection.signMessage({ ...scope, message: params.message })
      }) as Promise<Hex>,
    signTypedData: ({ namespace, signal, ...typedData }) =>
      sign(
        { namespace, signal },
        async ({ connection, ...scope }) =>
          connection.signTypedData?.({ ...scope, typedData: typedData as TypedData }) ??
          unsupported('signTypedData'),
      ) as Promise<Hex>,
    sendTransaction: spend('sendTransaction') as WalletActions['sendTransaction'],
    writeContract: spend('writeContract') as WalletActions['writeContract'],
    estimateGas: ({ namespace, signal, ...request }) =>
      run({ namespace, signal }, async ({ connection, ...scope }) => {
        checkValue(request as { value?: unknown })
        return connection.estimateGas?.({ ...scope, request }) ?? unsupported('estimateGas')
      }),
    request: ({ namespace, signal, ...request }) =>
      (/_get/.test(request.method) ? run : sign)(
        { namespace, signal },
        async ({ connection, ...scope }) =>
          context.requests.watch(
            request,
            connection.request?.({ ...scope, request }) ?? unsupported('request'),
          ),
      ),
    getProvider: (params = {}) => run(params, ({ connection }) => connection.getProvider()),
  }
}
