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
import type { ActionParams, RepeatParams } from './requests.ts'

/** What `sendTransaction` takes. Its fields depend on `namespace`. */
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

export function unsupported(action: keyof Connection): never {
  throw new LatchkeyError('UNSUPPORTED', `The connected wallet has no ${action} on this chain`)
}

export function checkValue({ value }: { value?: unknown }): void {
  if (value !== undefined && (typeof value !== 'bigint' || value < 0n))
    throw new LatchkeyError('INVALID_AMOUNT', '`value` is a bigint in base units, zero or more')
}
