/** A contract picks its own symbol, so show its address too. */
export interface PreviewAsset {
  /** The token, mint or collection. `undefined` for the network's own currency. */
  readonly address?: string | undefined
  readonly symbol?: string | undefined
  /** `undefined` for the network's own currency, for items, and where the token does not say. */
  readonly decimals?: number | undefined
  /** The id within a collection. */
  readonly item?: bigint | undefined
}

/** How much of one asset a transaction would move. */
export interface BalanceChange {
  readonly asset: PreviewAsset
  /** Base units: negative for what leaves, positive for what arrives. */
  readonly amount: bigint
}

/** An approval that a transaction would give. */
export interface GrantedApproval {
  readonly asset: PreviewAsset
  readonly spender: string
  /** What the spender may take afterwards. `all` is every item of a collection. */
  readonly amount: bigint | 'unlimited' | 'all'
}

/** What a transaction would do to one account, were it to run now. */
export type Preview =
  | {
      readonly status: 'succeeds'
      readonly changes: readonly BalanceChange[]
      readonly approvals: readonly GrantedApproval[]
      /** Whether the change in the network's currency counts the fee. It does on Solana. */
      readonly includesFee: boolean
    }
  | {
      readonly status: 'fails'
      /** The contract's or the node's own words. Empty when it gave none. */
      readonly reason: string
    }
  /** The node cannot simulate, or did not answer. This says nothing about the transaction. */
  | { readonly status: 'unavailable' }

/** One JSON-RPC call to a node. */
export type AskNode = (method: string, params: unknown[]) => Promise<unknown>
