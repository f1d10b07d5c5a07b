import { eq, or, sql } from 'drizzle-orm'
import { enrolments, users, wallets } from '../database/tables.ts'
import { findSmartAccount } from '../smart/accounts.ts'
import { smartAccounts } from '../smart/tables.ts'
import { findIdentity, listIdentities } from '../users/identities.ts'
import { endSessions } from '../users/sign-out.ts'
import { type User, updateUser } from '../users/users.ts'
import { findWallet } from '../users/wallets.ts'
import { type Command, type Input, refuse, toJson } from './command.ts'
import { readLogin } from './login.ts'
import { requireProject } from './projects.ts'

async function load({ store }: Input, id: string): Promise<User | undefined> {
  return (await store.db.select().from(users).where(eq(users.id, id)))[0]
}

async function search(input: Input): Promise<User | undefined> {
  const { store, subject } = input
  const claim = readLogin(store, subject)
  if (claim) {
    const project = await requireProject(
      input,
      input.flags.project ?? refuse('--project is required to find a login.'),
    )
    return load(input, (await findIdentity(store, project.id, claim))?.userId ?? '')
  }
  const [wallet] = await store.db
    .select({ userId: wallets.userId })
    .from(wallets)
    .leftJoin(smartAccounts, eq(smartAccounts.userId, wallets.userId))
    .where(
      or(
        eq(sql`lower(${wallets.evmAddress})`, subject.toLowerCase()),
        eq(sql`lower(${smartAccounts.address})`, subject.toLowerCase()),
        eq(wallets.solanaAddress, subject),
      ),
    )
  return load(input, wallet?.userId ?? subject)
}

/** A command that changes one user, for a reason that goes into the audit log. */
export function change(
  usage: string,
  apply: (input: Input, user: User) => Promise<string>,
): Command {
  return {
    usage: `<user id> --reason <text>${usage}`,
    async run(input) {
      const reason =
        input.flags.reason?.trim() || refuse('--reason is required. It goes into the audit log.')
      await input.store.db.select().from(users).where(eq(users.id, input.subject)).for('update')
      const user =
        (await load(input, input.subject)) ?? refuse('No such user. "user find" gives the id.')
      const done = await apply(input, user)
      await input.record(user.id, `${done} Reason: ${reason}`)
      return done
    },
  }
}

export const userCommands: Record<string, Command> = {
  'user find': {
    usage: '<email | provider:subject | address | user id> [--project <id>]',
    async run(input) {
      const user = (await search(input)) ?? refuse('No such user.')
      const wallet = await findWallet(input.store, user)
      const smart = wallet && (await findSmartAccount(input.store, wallet))
      const logins = await listIdentities(input.store, user.id)
      await input.record(user.id)
      return toJson({
        ...user,
        addresses: wallet?.addresses,
        smartAccount: smart && { address: smart.address, version: smart.version },
        keyMode: wallet?.wrappedKey ? 'custodial' : 'passkey',
        logins: logins.map(({ provider, label }) => ({ provider, label })),
      })
    },
  },
  'user freeze': change('', async ({ store }, { id }) => {
    // Whoever took the account may have asked for its deletion, and enrolled their own browser.
    await updateUser(store, id, { frozenAt: new Date(store.now()), deleteAt: null })
    await store.db.delete(enrolments).where(eq(enrolments.userId, id))
    await endSessions(store, id, 'frozen')
    return 'Frozen, and signed out everywhere.'
  }),
  'user unfreeze': change('', async ({ store }, { id }) => {
    await updateUser(store, id, { frozenAt: null })
    return 'Unfrozen.'
  }),
  'user delete': change(' [--now]', async ({ store, flags }, { id }) => {
    await endSessions(store, id, 'deleted')
    if (flags.now) {
      await store.db.delete(users).where(eq(users.id, id))
      return 'Deleted.'
    }
    const deleteAt = new Date(store.now() + store.config.DELETION_GRACE_DAYS * 24 * 3_600_000)
    await updateUser(store, id, { deleteAt })
    return `Will be deleted at ${deleteAt.toISOString()}.`
  }),
  'user keep': change('', async ({ store }, { id }) => {
    await updateUser(store, id, { deleteAt: null })
    return 'Deletion cancelled.'
  }),
}
