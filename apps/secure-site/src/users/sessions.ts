import { type FrameUser, SiteError } from '@latchkey/frame/schema'
import { and, eq, gt } from 'drizzle-orm'
import { withLogin } from '../backend/user-changes.ts'
import { sessions } from '../database/tables.ts'
import { minutes } from '../database/tickets.ts'
import type { FrameCall } from '../http/route.ts'
import { createToken } from '../keys/secrets.ts'
import { withSmartAccount } from '../smart/accounts.ts'
import { isEnrolled } from './enrolments.ts'
import { listIdentities, proofEmail } from './identities.ts'
import { findSignOutReason } from './sign-out.ts'
import { requireUser, type User } from './users.ts'
import { requireWallet } from './wallets.ts'

type Row = typeof sessions.$inferSelect
export type Session = Row & { user: User }

const lifeMs = 30 * 24 * 60 * minutes

const macParts = (row: Pick<Row, 'tokenHash' | 'userId' | 'expiresAt'>): string[] => [
  'session',
  row.tokenHash,
  row.userId,
  row.expiresAt.toISOString(),
]

/** The project and the origin are in the hash, so a token means nothing anywhere else. */
export const hashToken = ({ site, project, origin }: FrameCall, token: string): string =>
  site.secrets.hash('session', project.id, origin, token)

export async function describeUser(
  call: FrameCall,
  user: User,
  provider: string,
): Promise<FrameUser> {
  const { site } = call
  const [wallet, identities, enrolled] = await Promise.all([
    requireWallet(site, user),
    listIdentities(site, user.id),
    isEnrolled(call, user.id),
  ])
  const identity = identities.find((one) => one.provider === provider) ?? identities[0]
  const chain = site.chains.get(call.chainId ?? '') ?? [...site.chains.values()][0]
  const ownEmail = proofEmail(identities)
  const email = ownEmail ?? identity?.email ?? identities.find((one) => one.email)?.email
  return withSmartAccount(site, wallet, {
    id: user.id,
    email: email ?? null,
    ...(email !== ownEmail && { emailFromProvider: true }),
    ...(identity && identity.provider !== 'email' && { userName: identity.label }),
    loginMethod: identity?.provider ?? provider,
    address: wallet.addresses[chain?.namespace ?? 'eip155'],
    chainId: chain?.network.id ?? 'eip155:1',
    accounts: Object.entries(wallet.addresses).map(([namespace, address]) => ({
      namespace,
      address,
      type: 'eoa',
    })),
    preferredAccountType: wallet.accountType,
    approvesInFrame: enrolled && wallet.wrappedKey !== null,
  })
}

export async function startSession(
  call: FrameCall,
  user: User,
  provider: string,
): Promise<{ token: string; user: FrameUser }> {
  const { site, origin } = call
  if (user.deleteAt) throw new SiteError('ACCOUNT_CLOSING')
  const described = await describeUser(call, user, provider)
  const token = createToken()
  const expiresAt = new Date(site.now() + lifeMs)
  const row = { tokenHash: hashToken(call, token), userId: user.id, provider, origin, expiresAt }
  const mac = site.secrets.mac(...macParts(row))
  await withLogin(site, user, { loginMethod: provider, origin }, async ({ db }) => {
    await db.insert(sessions).values({ ...row, browser: call.browser.id, mac })
  })
  return { token, user: described }
}

export async function requireSession(call: FrameCall): Promise<Session> {
  const { site, project, token = '' } = call
  const tokenHash = hashToken(call, token)
  const [row] = await site.db
    .select()
    .from(sessions)
    .where(and(eq(sessions.tokenHash, tokenHash), gt(sessions.expiresAt, new Date(site.now()))))
  if (!row) {
    const reason = await findSignOutReason(site, tokenHash)
    throw SiteError.from({ code: 'SESSION_EXPIRED', ...(reason && { reason }) })
  }
  site.secrets.verify(row.mac, ...macParts(row))
  return { ...row, user: await requireUser(site, project, row.userId) }
}

export async function endSession(call: FrameCall): Promise<void> {
  await call.site.db
    .delete(sessions)
    .where(eq(sessions.tokenHash, hashToken(call, call.token ?? '')))
}
