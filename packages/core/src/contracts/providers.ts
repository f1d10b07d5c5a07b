import type { CaipNetworkId } from '../base/caip.ts'

/** A JSON-RPC call, without its id. */
export interface RpcRequest {
  method: string
  params?: unknown
}

/** An EVM wallet, as EIP-1193 describes it. */
export interface Eip1193Provider {
  request(request: RpcRequest): Promise<unknown>
  on(event: string, listener: (payload: unknown) => void): unknown
  removeListener(event: string, listener: (payload: unknown) => void): unknown
}

/** The Wallet Standard's `Wallet`, restated so that core needs no chain library. */
export interface StandardWallet {
  readonly version: '1.0.0'
  readonly name: string
  readonly icon: `data:image/${'svg+xml' | 'webp' | 'png' | 'gif'};base64,${string}`
  readonly chains: readonly `${string}:${string}`[]
  readonly features: Readonly<Record<`${string}:${string}`, unknown>>
  readonly accounts: readonly StandardAccount[]
}

/** An account of a Wallet Standard wallet. */
export interface StandardAccount {
  readonly address: string
  readonly publicKey: ArrayLike<number>
  readonly chains: readonly `${string}:${string}`[]
  readonly features: readonly `${string}:${string}`[]
  readonly label?: string
}

/** One address that a Bitcoin wallet shared. */
export interface BitcoinAccount {
  address: string
  type: 'payment' | 'ordinals'
  /** Hex. */
  publicKey?: string | undefined
}

/** One interface over the dialects of Bitcoin wallets. Amounts are satoshis. */
export interface BitcoinProvider {
  /** Never prompts when `silent`; it gives `[]` instead. */
  getAccounts(params: { network: CaipNetworkId; silent: boolean }): Promise<BitcoinAccount[]>
  /** `undefined` where the wallet does not say. */
  getNetwork(): Promise<CaipNetworkId | undefined>
  switchNetwork?(params: { network: CaipNetworkId }): Promise<void>
  /** Gives the signature in base64. */
  signMessage(params: {
    network: CaipNetworkId
    address: string
    message: string
    protocol?: 'ecdsa' | 'bip322' | undefined
  }): Promise<string>
  /** Takes and gives base64, and never broadcasts. */
  signPsbt(params: {
    network: CaipNetworkId
    psbt: string
    inputs: readonly { address: string; index: number; sighashTypes?: number[] | undefined }[]
  }): Promise<string>
  /** Gives the txid. Where it is missing, the adapter builds a PSBT. */
  sendTransfer?(params: {
    network: CaipNetworkId
    from: string
    to: string
    value: bigint
  }): Promise<string>
  /** Fires when the accounts or the network may have changed. */
  subscribe(listener: () => void): () => void
  disconnect?(): Promise<void>
}

/** For namespaces with no provider standard: requests go to the wallet as they are. */
export interface RequestProvider {
  request(request: RpcRequest): Promise<unknown>
}

/** The standard provider of each namespace, which `getProvider` gives. */
export interface Providers {
  eip155: Eip1193Provider
  solana: StandardWallet
  bip122: BitcoinProvider
  polkadot: RequestProvider
  cosmos: RequestProvider
}
