import { DrizzleQueryError, eq } from 'drizzle-orm'
import * as z from 'zod/mini'
import type { Store } from '../site.ts'
import { findSecondAccount } from '../smart/accounts.ts'
import { listIdentities, proofEmail } from '../users/identities.ts'
import type { User } from '../users/users.ts'
import { findWallet } from '../users/wallets.ts'
import { invitations } from './tables.ts'

const time = z.iso.datetime()

/** A user as an app's server sees them: in the users API, in webhooks and, in part, in tokens. */
export const userRecord = z.object({
  id: z.string(),
  email: z.nullable(z.string()),
  emailVerified: z.boolean(),
  accounts: z.array(
    z.object({
      namespace: z.enum(['eip155', 'solana']),
      address: z.string(),
      type: z.enum(['eoa', 'smartAccount']),
    }),
  ),
  loginMethods: z.array(z.string()),
  createdAt: time,
  frozenAt: z.nullable(time),
  deleteAt: z.nullable(time),
  /** The user's rows failed their checks, so email, accounts and login methods are left out. */
  damaged: z.optional(z.literal(true)),
})

export type UserRecord = z.infer<typeof userRecord>
type Details = Pick<UserRecord, 'email' | 'emailVerified' | 'accounts' | 'loginMethods'>

/** Throws where a row is damaged. */
export async function readDetails(store: Store, user: User): Promise<Details> {
  const identities = await listIdentities(store, user.id)
  const wallet = await findWallet(store, user)
  const smart = wallet && (await findSecondAccount(store, wallet))
  const invited = await store.db.$count(invitations, eq(invitations.userId, user.id))
  // A provider's email is stored only where the provider has verified it.
  const email = proofEmail(identities) ?? identities.find((one) => one.email)?.email ?? null
  const accounts: Details['accounts'] = wallet
    ? [
        { namespace: 'eip155', address: wallet.addresses.eip155, type: 'eoa' },
        { namespace: 'solana', address: wallet.addresses.solana, type: 'eoa' },
      ]
    : []
  if (smart) accounts.push({ namespace: 'eip155', address: smart.address, type: 'smartAccount' })
  return {
    email,
    emailVerified: email !== null && !invited,
    accounts,
    loginMethods: identities.map(({ provider }) => provider),
  }
}

/** One damaged user must not stop a list, or keep an operator from freezing them. */
export async function readUserRecord(store: Store, user: User): Promise<UserRecord> {
  const details = await readDetails(store, user).catch((error: unknown) => {
    if (error instanceof DrizzleQueryError) throw error
    return {
      email: null,
      emailVerified: false,
      accounts: [],
      loginMethods: [],
      damaged: true as const,
    }
  })
  return {
    id: user.id,
    ...details,
    createdAt: user.createdAt.toISOString(),
    frozenAt: user.frozenAt?.toISOString() ?? null,
    deleteAt: user.deleteAt?.toISOString() ?? null,
  }
}
