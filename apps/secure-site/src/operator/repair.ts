import { loginMethod } from '@latchkey/frame/schema'
import { eq, or } from 'drizzle-orm'
import { recordEvent } from '../backend/webhooks/record.ts'
import { enrolments, identities, passkeys, sessions, wallets } from '../database/tables.ts'
import { verifyPasskey } from '../passkeys/stored.ts'
import { smartAccounts } from '../smart/tables.ts'
import { addIdentity, lookupOf, openIdentity } from '../users/identities.ts'
import { endSessions } from '../users/sign-out.ts'
import { createCustodialWallet } from '../users/wallets.ts'
import { checkUsers, isDamaged } from './check.ts'
import { type Command, FailedCheck, refuse, toJson } from './command.ts'
import { readLogin } from './login.ts'
import { requireProject } from './projects.ts'
import { change } from './users.ts'

/** Never for a user who can still log in: support would then be the easiest way to steal a wallet. */
const repairLogin = change(' --login <email | provider:subject>', async (input, user) => {
  const { store } = input
  const claim =
    readLogin(store, input.flags.login ?? '') ??
    refuse('--login takes an email address, or provider:subject.')
  if (!loginMethod.safeParse(claim.provider).success)
    refuse(`--login: there is no provider "${claim.provider}".`)
  if (claim.provider === 'farcaster')
    refuse('--login: a Farcaster login works only with a mailbox. Give the user’s email instead.')
  const lookup = lookupOf(store, user.projectId, claim)
  const rows = []
  for (const row of await store.db
    .select()
    .from(identities)
    .where(or(eq(identities.userId, user.id), eq(identities.lookup, lookup))))
    rows.push({ ...row, sound: !(await isDamaged(() => openIdentity(store, row))) })

  const holder = rows.find((row) => row.lookup === lookup)
  const rewrites = holder?.userId === user.id && !holder.sound
  if (!rewrites && rows.some((row) => row.userId === user.id && row.sound))
    refuse('This user has a login that works, and can add others with it.')
  if (holder?.sound)
    refuse(
      `That login now opens the wallet of user ${holder.userId}. Use another address, or delete that user once their wallet is empty.`,
    )
  for (const row of rows)
    if (!row.sound && (row === holder || row.provider === claim.provider))
      await store.db.delete(identities).where(eq(identities.lookup, row.lookup))
  await addIdentity(store, user, claim)
  await recordEvent(store, 'user.updated', user.id)
  // The audit log is not encrypted, so it names the login as the database does.
  return `Gave the user the ${claim.provider} login ${lookup}.`
})

const repairWallet = change(' [--new-address]', async (input, user) => {
  const { store } = input
  const { db } = store
  if (await db.$count(wallets, eq(wallets.userId, user.id))) refuse('This user has a wallet.')
  if ((await requireProject(input, user.projectId)).keyMode !== 'custodial')
    refuse('In a passkey project, the user makes the wallet at their next sign-in.')
  const hadOne =
    user.exportedAt ||
    (await db.$count(smartAccounts, eq(smartAccounts.userId, user.id))) ||
    (await db.$count(sessions, eq(sessions.userId, user.id)))
  if (hadOne && !input.flags['new-address'])
    refuse(
      'This user was shown an address, which may hold funds. Restore their site_wallets row from a backup, or add --new-address.',
    )
  await db.delete(smartAccounts).where(eq(smartAccounts.userId, user.id))
  await endSessions(store, user.id, 'signedOutEverywhere')
  await createCustodialWallet(store, { projectId: user.projectId, userId: user.id })
  await recordEvent(store, 'user.updated', user.id)
  return 'Made a new wallet.'
})

const repairDevices = change('', async ({ store }, user) => {
  const { db } = store
  let removed = 0
  for (const row of await db.select().from(passkeys).where(eq(passkeys.userId, user.id))) {
    // One that wraps the wallet's key may hold its last copy.
    if (row.wrappedKey || !(await isDamaged(() => verifyPasskey(store, row)))) continue
    await db.delete(passkeys).where(eq(passkeys.id, row.id))
    removed++
  }
  await db.delete(enrolments).where(eq(enrolments.userId, user.id))
  await endSessions(store, user.id, 'signedOutEverywhere')
  return `Signed out everywhere, and removed ${removed} damaged passkey(s).`
})

export const repairCommands: Record<string, Command> = {
  check: {
    usage: '',
    resumable: true,
    async run({ store, record }) {
      const findings = await checkUsers(store)
      await record('database', `${findings.users} user(s), ${findings.problems.length} problem(s).`)
      if (findings.problems.length) throw new FailedCheck(toJson(findings))
      return toJson(findings)
    },
  },
  'repair login': repairLogin,
  'repair wallet': repairWallet,
  'repair devices': repairDevices,
}
