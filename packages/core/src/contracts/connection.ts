import type { CaipNetworkId, Namespace } from '../base/caip.ts'
import type { Network } from './network.ts'
import type { Providers, RpcRequest } from './providers.ts'
import type { ContractCall, TransactionRequests, TypedData } from './transactions.ts'

/** `eoa` and `smartAccount` on EVM; `payment` and `ordinals` on Bitcoin. */
export type AccountType = 'eoa' | 'smartAccount' | 'payment' | 'ordinals'

/** One account that a wallet shared. */
export interface WalletAccount {
  readonly address: string
  readonly type: AccountType
  readonly label?: string | undefined
  /** Hex. */
  readonly publicKey?: string | undefined
}

/** The accounts and the network that a connected wallet reports. */
export interface ConnectionState {
  /**
   * The wallet's own choice comes first. Empty while the wallet is locked: the visitor then shows
   * as disconnected, and the connection is kept so that it recovers by itself.
   */
  readonly accounts: readonly WalletAccount[]
  /** The wallet's network. Left out by wallets that follow the app's choice, as on Solana. */
  readonly networkId?: CaipNetworkId | undefined
  /** Set by wallets that agreed to some networks only. */
  readonly approvedNetworkIds?: readonly CaipNetworkId[] | undefined
}

/** Who asks, and where. Core stops waiting once `signal` aborts, whatever the wallet does. */
export interface RequestScope {
  address: string
  network: Network
  signal: AbortSignal
}

/** One wallet, connected on one namespace. Methods reject with a `LatchkeyError`. */
export interface Connection<N extends Namespace = Namespace> {
  readonly connectorId: string
  /** `undefined` once the connection has ended for good. */
  getState(): ConnectionState | undefined
  subscribe(listener: () => void): () => void
  getProvider(): Promise<Providers[N]>
  /** Asks the wallet again, without a prompt. Called on tab focus, for wallets that send no events. */
  refresh?(): Promise<void>
  /** Resolves once `getState()` shows the network. Left out by wallets that follow the app. */
  switchNetwork?(params: { network: Network; signal: AbortSignal }): Promise<void>
  /** Tells the adapter's library which of the wallet's accounts the visitor picked. */
  selectAccount?(params: { address: string }): void
  /** Gives hex on eip155, base58 on solana and base64 on bip122. */
  signMessage(params: RequestScope & { message: string }): Promise<string>
  /** Gives the transaction's hash, signature or txid once it is broadcast. */
  sendTransaction(params: RequestScope & { request: TransactionRequests[N] }): Promise<string>
  signTypedData?(params: RequestScope & { typedData: TypedData }): Promise<string>
  writeContract?(params: RequestScope & { call: ContractCall }): Promise<string>
  estimateGas?(params: RequestScope & { request: TransactionRequests[N] }): Promise<bigint>
  /** Passes a JSON-RPC call to the wallet. */
  request?(params: RequestScope & { request: RpcRequest }): Promise<unknown>
  /** Removes its listeners and tells the wallet nothing. Called when the client is destroyed. */
  close?(): void
  /** Ends the adapter's side. Core calls the connector's `disconnect` afterwards. */
  disconnect(): Promise<void>
}
