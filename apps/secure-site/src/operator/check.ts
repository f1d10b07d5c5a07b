import { deriveKeys, entropyContext, unseal, walletKeyContext } from '@latchkey/frame/site/keys'
import { isDatabaseOutage } from '@latchkey/server'
import { eq, gt } from 'drizzle-orm'
import { enrolments, identities, passkeys, projects, users } from '../database/tables.ts'
import { unwrap } from '../keys/master-keys.ts'
import { verifyPasskey } from '../passkeys/stored.ts'
import type { Store } from '../site.ts'
import { findSmartAccount } from '../smart/accounts.ts'
import { verifyEnrolment } from '../users/enrolments.ts'
import { openIdentity } from '../users/identities.ts'
import type { Project } from '../users/users.ts'
import { findWallet } from '../users/wallets.ts'

const restore = 'Restore the row from a backup.'
const repairLogin = 'repair login <user id> --login <email or provider:subject> --reason <text>'

const fixes = {
  noLogin: `Find out whose wallet it is, then run: ${repairLogin}`,
  damagedLogin: `${restore} Or run: ${repairLogin}`,
  noWallet: `${restore} If there never was one, run: repair wallet <user id> --reason <text>`,
  empty:
    'Nobody can reach it, and it has no wallet. Run: user delete <user id> --now --reason <text>',
  unopenedWallet:
    'Add the key that made it to MASTER_KEYS, and run: key rotate. If that key is lost, only the user’s phrase opens it: run "user freeze", so that its address is no longer shown.',
  damagedWallet: restore,
  noPasskey: 'The user signs in and chooses "Restore from recovery phrase".',
  damagedPasskey: `${restore} Or, unless it opens the wallet, run: repair devices <user id> --reason <text>`,
  damagedDevice: 'Run: repair devices <user id> --reason <text>',
}

type Problem = keyof typeof fixes
type Subject = { id: string; projectId: string; keyMode: Project['keyMode'] }

export interface Findings {
  users: number
  problems: { userId: string; projectId: string; problem: Problem; fix: string }[]
}

/** A database that does not answer is no sign of damage. */
export async function isDamaged(open: () => unknown): Promise<boolean> {
  try {
    await open()
    return false
  } catch (error) {
    if (isDatabaseOutage(error)) throw error
    return true
  }
}

async function anyDamaged<Row>(rows: Row[], open: (row: Row) => unknown): Promise<boolean> {
  for (const row of rows) if (await isDamaged(() => open(row))) return true
  return false
}

/** Goes all the way from the master key to the addresses. Throws for a row that was altered. */
async function checkWallet(
  store: Store,
  user: Subject,
  hasPasskeyWrap: boolean,
): Promise<Problem | undefined> {
  const wallet = await findWallet(store, user)
  if (!wallet) return user.keyMode === 'custodial' || hasPasskeyWrap ? 'noWallet' : undefined
  // With no network on offer, it verifies a stored account and makes none.
  await findSmartAccount({ ...store, config: { ...store.config, SMART_ACCOUNTS: {} } }, wallet)
  const { owner, wrappedKey, sealedEntropy } = wallet
  if (!wrappedKey) return hasPasskeyWrap ? undefined : 'noPasskey'
  const key = await unwrap(store.config.MASTER_KEYS, wrappedKey, walletKeyContext(owner))
  if (!key) return 'unopenedWallet'
  const entropy = await unseal(key.plain, sealedEntropy, entropyContext(owner))
  const { eip155, solana } = (await deriveKeys(entropy)).addresses
  return eip155 === wallet.evmAddress && solana === wallet.solanaAddress
    ? undefined
    : 'damagedWallet'
}

async function checkUser(store: Store, user: Subject): Promise<Problem[]> {
  const { db } = store
  // It was deleted since the page was read.
  if (!(await db.$count(users, eq(users.id, user.id)))) return []
  const logins = await db.select().from(identities).where(eq(identities.userId, user.id))
  const keys = await db.select().from(passkeys).where(eq(passkeys.userId, user.id))
  const devices = await db.select().from(enrolments).where(eq(enrolments.userId, user.id))
  const hasPasskeyWrap = keys.some(({ wrappedKey }) => wrappedKey)
  const wallet = await checkWallet(store, user, hasPasskeyWrap).catch((error): Problem => {
    if (isDatabaseOutage(error)) throw error
    return 'damagedWallet'
  })
  if (wallet === 'noWallet' && !logins.length) return ['empty']
  const found: (Problem | false | undefined)[] = [
    !logins.length && 'noLogin',
    (await anyDamaged(logins, (row) => openIdentity(store, row))) && 'damagedLogin',
    wallet,
    (await anyDamaged(keys, (row) => verifyPasskey(store, row))) && 'damagedPasskey',
    (await anyDamaged(devices, (row) => verifyEnrolment(store, row))) && 'damagedDevice',
  ]
  return found.flatMap((problem) => problem || [])
}

/** Only reads, and sees each user as of one moment, so it is safe beside running servers. */
export async function checkUsers(store: Store): Promise<Findings> {
  const findings: Findings = { users: 0, problems: [] }
  for (let after = ''; ; ) {
    const page = await store.db
      .select({ id: users.id, projectId: users.projectId, keyMode: projects.keyMode })
      .from(users)
      .innerJoin(projects, eq(projects.id, users.projectId))
      .where(gt(users.id, after))
      .orderBy(users.id)
      .limit(100)
    if (!page.length) return findings
    await store.db.transaction(
      async (db) => {
        for (const user of page) {
          after = user.id
          findings.users++
          for (const problem of await checkUser({ ...store, db }, user)) {
            const fix = fixes[problem].replace('<user id>', user.id)
            findings.problems.push({ userId: user.id, projectId: user.projectId, problem, fix })
          }
        }
      },
      { isolationLevel: 'repeatable read', accessMode: 'read only' },
    )
  }
}
