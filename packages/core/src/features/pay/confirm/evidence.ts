import type * as z from 'zod/mini'

export interface Question {
  hash: string
  recipient: string
  token: string | undefined
  payer: string | undefined
  confirmations: number
  commitment: 'confirmed' | 'finalized'
  /** It throws on an answer of any other shape, so that nothing is accepted on a guess. */
  ask<T>(shape: z.ZodMiniType<T>, method: string, ...params: unknown[]): Promise<T>
}

/** Something that reached the recipient. */
export interface Credit {
  /** The same on every reading, and no other credit's on that network. */
  id: string
  /** `undefined` for the network's currency. */
  token: string | undefined
  amount: bigint
  /** Whose funds they were. */
  payers: string[]
}

export type Evidence =
  | 'notFound'
  | 'pending'
  | 'failed'
  | 'untraceable'
  | { credits: Credit[] /** In ms. */; minedAt: number | undefined }
