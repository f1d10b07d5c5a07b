import type { Preview } from '@latchkey/core/preview'
import type { Abi } from 'viem'
import type { SmartReview, SmartServices } from '../smart/context.ts'
import type { Addresses, WalletKeys } from './keys/derive.ts'

/** What the approver knows for itself. None of it comes from the app. */
export interface ReviewContext {
  networkId: string
  addresses: Addresses
  /** The origin that the frame login is bound to. */
  origin: string
  rpc(method: string, params: unknown[]): Promise<unknown>
  /** Set on a network where the user's smart account can act. */
  smart?: SmartServices | undefined
  /** On any other network, the version of a smart account that has an address of its own. */
  idleVersion?: string | undefined
  /** What the project's operator has registered at this address. */
  findContract?(address: string): Promise<{ name: string; abi: Abi } | undefined>
}

/** A contract chooses its own symbol, so its address is always shown too. */
export interface Token {
  address: string
  symbol?: string | undefined
  decimals?: number | undefined
}

export type Warning =
  | { type: 'otherDomain'; domain: string }
  | { type: 'unreadableMessage' }
  | { type: 'unlimitedApproval' }
  | { type: 'permit' }
  | { type: 'collectionApproval' }
  | { type: 'unknownCall' }
  | { type: 'highFee' }
  | { type: 'replacesTransaction' }
  | { type: 'replacesDelegation' }
  | { type: 'handsOverAccount' }
  | { type: 'neverExpires' }

/** One thing that a transaction or a permit does. Without a token, amounts are the native coin. */
export type Action =
  | { type: 'send'; to: string; amount: bigint; token?: Token; from?: string }
  | { type: 'allow'; spender: string; amount: bigint | 'unlimited'; token: Token }
  | { type: 'sendItem'; to: string; from: string; collection: string; item: bigint }
  | { type: 'allowItem'; spender: string; collection: string; item: bigint }
  | { type: 'allowCollection'; spender: string; collection: string; allowed: boolean }
  | { type: 'call'; contract: string; data: string; known?: KnownCall }
  | { type: 'deploy'; data: string }
  | { type: 'createAccount'; account: string; amount?: bigint }
  | { type: 'closeAccount'; account: string; to: string }
  | { type: 'handOver'; account: string; to: string | undefined }
  | { type: 'memo'; text: string }

export interface Field {
  name: string
  value: string | Field[]
}

/** A call, read with the ABI that the operator registered. */
export interface KnownCall {
  contractName: string
  functionName: string
  fields: Field[]
}

export type Review =
  | {
      kind: 'message'
      text: string
      signIn: boolean
      /** Set when the text does nothing but sign in to the origin that asks. */
      ownSignIn?: { statement: string | undefined }
    }
  | { kind: 'typedData'; primaryType: string; domain: Field[]; fields: Field[]; actions: Action[] }
  | {
      kind: 'transactions'
      /** False when the app gets the signed bytes and decides when to send them. */
      broadcasts: boolean
      transactions: { actions: Action[]; fee: bigint | undefined; feePayer?: string }[]
    }

/** `broadcast` holds the node call that sends the signed bytes. */
export interface Signed {
  result: unknown
  broadcast?: {
    method: 'eth_sendRawTransaction' | 'eth_sendUserOperation' | 'sendTransaction'
    params: unknown[]
  }
}

export type Obstacle = { type: 'insufficientFunds' } | { type: 'wouldFail'; reason: string }

/** A request with everything fixed: `sign` signs what `review` shows and reads nothing more. */
export type Prepared = {
  review: Review
  warnings: Warning[]
  preview?: Preview | undefined
  smart?: SmartReview
} & (
  | { obstacle: Obstacle; sign?: undefined }
  | { obstacle?: undefined; sign(keys: WalletKeys): Promise<Signed> }
)
