import type * as z from 'zod/mini'
import type { grantSchema, smartSessionSchema } from '../../data/api/schemas/sessions.ts'

/** What a session may do. Amounts are hex, so that it is plain JSON. */
export type Grant = z.output<typeof grantSchema>

/** One thing that a smart session allows. */
export type Permission = Grant['permissions'][number]

/** A grant with the signed contexts that its signer needs. Keep it, or send it to your server. */
export type SmartSession = z.output<typeof smartSessionSchema>

export interface SessionState {
  /** As the chain has it. */
  status: 'active' | 'expired' | 'revoked'
  /** For each permission, how much of its allowance is used, in hex. */
  spent: string[]
}

/** A smart session as its owner sees it. */
export interface ListedSession extends Grant, SessionState {
  /** The site that asked for it. */
  origin: string
  /** For each permission of a token, what the token says of itself. */
  tokens: ({ symbol?: string | undefined; decimals?: number | undefined } | null)[]
}
