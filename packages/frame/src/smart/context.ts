import type { Grant } from '@latchkey/core/sessions/internal'
import type { Hex } from 'viem'
import type { RpcUserOperation } from 'viem/account-abstraction'
import type { ReviewContext, Token } from '../site/prepared.ts'
import type { SmartAccount } from './account.ts'

/** Why a project that sponsors fees does not sponsor this operation. */
export type SponsorRefusal = 'budget' | 'tooDear' | 'target' | 'paymaster'

export interface Quote {
  /** Unsigned. It names a paymaster when it is sponsored. */
  operation: RpcUserOperation<'0.7'>
  refusal?: SponsorRefusal | undefined
  /** An earlier operation with this nonce is stuck, and this one would take its place. */
  replaces: boolean
}

/** The secure site's server, on a network where it has a bundler. */
export interface SmartServices {
  version: string
  /** The user prefers it to their plain account. */
  preferred: boolean
  /** Gives no operation when the bundler finds that the account cannot pay. */
  quote(params: { callData: Hex; spareGas: number }): Promise<Partial<Quote>>
  /** Reserves the cost, and gives the paymaster's promise to pay. */
  sponsor(operation: RpcUserOperation<'0.7'>): Promise<{ paymaster: Hex; paymasterData: Hex }>
  saveGrant(grant: Grant): Promise<unknown>
  readGrant(pci: string): Promise<Grant>
}

/** `addresses.eip155` is the smart account here. */
export interface SmartContext extends ReviewContext {
  smart: SmartServices
  account: SmartAccount
}

/** What an approval shows for a smart account, besides its calls. */
export interface SmartReview {
  purpose?: 'grant' | 'revoke' | 'move' | undefined
  sponsored?: boolean | undefined
  refusal?: SponsorRefusal | undefined
  /** This also creates the account on the network. */
  deploys?: boolean | undefined
  /** This also delegates the plain address, by EIP-7702. */
  delegates?: boolean | undefined
  /** There is no bundler, so the plain account sends the operation and pays for it. */
  ownerPays?: boolean | undefined
  grant?: (Grant & { tokens: (Token | undefined)[] }) | undefined
  /** How many tokens and items refused to move. */
  left?: number | undefined
}
