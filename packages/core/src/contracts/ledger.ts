import type { Namespace } from '../base/caip.ts'
import type { AccountType } from './connection.ts'
import type { Network } from './network.ts'
import type { Preview } from './preview.ts'
import type { RpcRequest } from './providers.ts'
import type { ContractCall, TransactionRequests } from './transactions.ts'

/** A token, or with no `address` the network's own coin. */
export interface Token {
  /** The contract or mint. `undefined` for the network's own currency. */
  readonly address?: string | undefined
  readonly name: string
  readonly symbol: string
  readonly decimals: number
  readonly iconUrl?: string | undefined
}

/** An entry of the `tokens` option. Name and symbol default to the chain's; its decimals always win. */
export interface TokenInput extends Partial<Token> {
  readonly address: string
}

/** A token, and how much of it an account holds. */
export interface TokenBalance extends Token {
  /** Base units. */
  readonly value: bigint
  /** US dollars for one whole token, where known. */
  readonly price?: number | undefined
}

/** The account and the network that a ledger's call is about. */
export interface LedgerScope {
  network: Network
  /** The visitor's account. */
  address: string
  signal: AbortSignal
}

/** What the recipient knows a payment by. Without it, a shop or an exchange cannot credit it. */
export interface PaymentTag {
  readonly memo?: string | undefined
  readonly references?: readonly string[] | undefined
}

/** What an address or a payment link asks for. */
export interface PastedRecipient {
  /** A canonical address, or a name that is yet to be resolved. */
  readonly to: string
  /** The contract or mint, `null` for the network's currency, and `undefined` where it does not say. */
  readonly token?: string | null | undefined
  /** In base units, or in whole tokens written with a point. It comes only with a `token`. */
  readonly amount?: { readonly base: bigint } | { readonly decimal: string } | undefined
  /** Pass it on to `prepareTransfer`. */
  readonly tag?: PaymentTag | undefined
}

/** What to send, and to whom. */
export interface TransferParams extends LedgerScope {
  /** From `parseAddress`. */
  to: string
  token: Token
  /** Base units, or all that can be sent once fees are left. */
  amount: bigint | 'max'
  accountType?: AccountType | undefined
  tag?: PaymentTag | undefined
}

/** Why funds sent to an address would probably be lost. */
export type RecipientWarning = 'burnAddress' | 'tokenContract' | 'programAddress'

/** A transfer that has been checked and priced, and is ready for the wallet. */
export interface PreparedTransfer<N extends Namespace = Namespace> {
  readonly amount: bigint
  /** The most that the network should charge, in its currency. `undefined` where the wallet decides. */
  readonly fee: bigint | undefined
  /** The part of `fee` that pays for a place in a busy block. */
  readonly priorityFee?: bigint | undefined
  /** Paid in the network's currency to open the recipient's token account. */
  readonly deposit?: bigint | undefined
  /** Kept back from the amount by the token itself. */
  readonly tokenFee?: bigint | undefined
  readonly warnings: readonly RecipientWarning[]
  /** Called just before signing, since some transactions expire within a minute. */
  build(): Promise<TransactionRequests[N]>
}

/** What an adapter needs to remember between checks, and across reloads. Plain JSON. */
export type Checkpoint = Readonly<Record<string, string>>

export interface TransactionCheck {
  /** `replaced`: another transaction took its place and did something else. */
  status: 'pending' | 'confirmed' | 'failed' | 'replaced' | 'dropped'
  /** The transaction that took its place, such as the same one with a higher fee. */
  replacedBy?: string | undefined
  /** The hash is a multisig's own id, and its other owners have yet to execute it. */
  waiting?: boolean | undefined
  checkpoint?: Checkpoint | undefined
}

/** Balances and transfers on one namespace. It reads from nodes and never prompts. */
export interface Ledger<N extends Namespace = Namespace> {
  /** Trims and checks an address, and gives its canonical form. Throws `INVALID_ADDRESS`. */
  parseAddress(text: string, network: Network): string
  /** Reads whatever people paste. It throws a refusal, such as for a link to another network. */
  parseRecipient?(text: string, network: Network): PastedRecipient
  /** The listed tokens, and any others that a node alone can find. One that cannot be read is left out. */
  readTokens(params: LedgerScope & { tokens: readonly TokenInput[] }): Promise<TokenBalance[]>
  /** What the wallet itself knows of, or `undefined` where it cannot say. */
  askWallet?(
    params: LedgerScope & { request(request: RpcRequest): Promise<unknown> },
  ): Promise<TokenBalance[] | undefined>
  /** Checks the transfer against the chain as it is now, and throws if it cannot succeed. */
  prepareTransfer(params: TransferParams): Promise<PreparedTransfer<N>>
  /** Simulates what `sendTransaction` would send. */
  preview?(params: LedgerScope & { request: TransactionRequests[N] }): Promise<Preview>
  checkTransaction(
    params: LedgerScope & {
      hash: string
      checkpoint: Checkpoint | undefined
      /** Asks the account's wallet, while that is connected. */
      request?: ((request: RpcRequest) => Promise<unknown>) | undefined
    },
  ): Promise<TransactionCheck>
  /** Notes where the account stands as its wallet is asked for `sought`, in case the answer is lost. */
  bookmark?(
    params: LedgerScope & {
      sought: TransactionRequests[N] | ContractCall
      /** Given when it is a plain transfer. */
      transfer: { to: string; amount: bigint } | undefined
    },
  ): Promise<Checkpoint | undefined>
  /** Looks past the bookmark for that transaction, and gives the bookmark to go on from. */
  findSent?(
    params: LedgerScope & { bookmark: Checkpoint },
  ): Promise<{ hash?: string | undefined; bookmark: Checkpoint }>
}
