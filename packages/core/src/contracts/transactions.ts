/** An EVM address, hash, signature or other bytes. */
export type Hex = `0x${string}`

/** An EVM transaction. Whatever is left out, the wallet fills in. */
export interface EvmTransactionRequest {
  /** Left out only to deploy a contract. */
  to?: string | undefined
  /** Wei. */
  value?: bigint | undefined
  data?: Hex | undefined
  gas?: bigint | undefined
  gasPrice?: bigint | undefined
  maxFeePerGas?: bigint | undefined
  maxPriorityFeePerGas?: bigint | undefined
  nonce?: number | undefined
}

/** How settled a Solana node's view has to be. The last five are older names. */
export type SolanaCommitment =
  'processed' | 'confirmed' | 'finalized' | 'recent' | 'single' | 'singleGossip' | 'root' | 'max'

/** A whole Solana transaction, or a transfer in lamports. */
export type SolanaTransactionRequest = (
  | {
      /** Wire bytes, or a transaction from `@solana/kit` or `@solana/web3.js` 1.x. */
      transaction: object
    }
  | {
      to: string
      /** Lamports. */
      value: bigint
    }
) & {
  preflightCommitment?: SolanaCommitment | undefined
  skipPreflight?: boolean | undefined
  maxRetries?: number | undefined
  minContextSlot?: number | undefined
}

/** A payment in satoshis. */
export interface BitcoinTransactionRequest {
  to: string
  /** Satoshis. */
  value: bigint
  /** Satoshis per virtual byte, unless the wallet picks its own fee. Default: Esplora's estimate. */
  feeRate?: number | undefined
}

export interface TransactionRequests {
  eip155: EvmTransactionRequest
  solana: SolanaTransactionRequest
  bip122: BitcoinTransactionRequest
  polkadot: never
  cosmos: never
}

/** EIP-712 data. `EIP712Domain` is worked out from `domain` when `types` leaves it out. */
export interface TypedData {
  domain: Readonly<Record<string, unknown>>
  types: Readonly<Record<string, readonly { name: string; type: string }[]>>
  primaryType: string
  message: Readonly<Record<string, unknown>>
}

/** A call of a contract's function, by its ABI. */
export interface ContractCall {
  address: string
  abi: readonly unknown[]
  functionName: string
  args?: readonly unknown[] | undefined
  value?: bigint | undefined
}
