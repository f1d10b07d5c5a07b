import type { Namespace } from '../base/caip.ts'
import type { Storage } from '../base/storage/storage.ts'
import type { Connection } from './connection.ts'
import type { Connector, ConnectParams } from './connector.ts'
import type { Ledger } from './ledger.ts'
import type { NameService } from './names.ts'
import type { Network } from './network.ts'
import type { RpcRequest } from './providers.ts'

/** What core offers an adapter, scoped to the adapter's namespace. */
export interface AdapterHost {
  readonly networks: readonly Network[]
  /** The connectors from the app's options. */
  readonly connectors: readonly Connector[]
  /** The namespace's current network. */
  getNetwork(): Network
  /** Versioned records in the app's `storage`. It falls back to memory and never throws. */
  readonly storage: Storage
  /** Replaces the list of wallets that the adapter has found. */
  setDiscovered(connectors: readonly Connector[]): void
  /** Hands over a connection made outside Latchkey, such as by the app's own wagmi hooks. */
  adopt(connection: Connection, params?: { restored: boolean }): void
  /**
   * For each request that the app's own code puts to an EVM wallet, past Latchkey's actions. One
   * that spends is then followed like any other. Gives `answer`.
   */
  watch<T>(request: RpcRequest, answer: Promise<T>): Promise<T>
  /** Node or Esplora URLs, best first. */
  getRpcUrls(network: Network): readonly string[]
  /** JSON-RPC over those URLs, with a timeout and fallback. Integers past 2^53 arrive as bigints. */
  rpc(params: RpcRequest & { network: Network; signal?: AbortSignal | undefined }): Promise<unknown>
}

export interface BalanceParams {
  address: string
  network: Network
  signal: AbortSignal
}

/**
 * Everything Latchkey knows about one namespace. Core does the rest for all adapters alike:
 * remembering and restoring, timeouts, cancelling, double clicks and tab focus.
 */
export interface ChainAdapter<N extends Namespace = Namespace> {
  readonly namespace: N
  /** Such as `wagmi`, `ethers`, `ethers5`, `solana` or `bitcoin`. */
  readonly type: string
  /**
   * Called by `createLatchkey`, on servers too, so it touches no browser global. Throws
   * `INVALID_CONFIG` for a set-up that cannot work.
   */
  attach(host: AdapterHost): void
  /** Starts looking for wallets, and gives the function that stops. */
  start?(): () => void
  /** Fetches the code that `connect` needs. Called when the modal opens. */
  preload?(): Promise<unknown>
  /**
   * Takes the connector's provider and reads its accounts. A silent call gives `undefined` when
   * there is nothing to restore, and a connection with no accounts when the wallet is locked.
   */
  connect(params: ConnectParams & { connector: Connector }): Promise<Connection<N> | undefined>
  /** The native balance in base units. */
  getBalance?(params: BalanceParams): Promise<bigint>
  /** Tokens, transfers and confirmations. Without it, the modal offers no Send. */
  loadLedger?(): Promise<Ledger<N>>
  /** Without it, a recipient has to be an address. */
  loadNames?(): Promise<NameService>
  /** Whether the Account view offers the gateway's history. */
  readonly hasActivity?: boolean
  /** `false` takes the NFTs tab out of the Account view. */
  readonly hasNfts?: boolean
  /** The app's own way to a node, used when the `rpcUrls` option names none for the network. */
  rpc?(params: RpcRequest & { network: Network }): Promise<unknown>
}
